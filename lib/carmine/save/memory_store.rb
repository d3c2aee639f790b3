# frozen_string_literal: true

module Carmine
  module Save
    # Entries that end with the run, for tests and headless games.
    class MemoryStore
      attr_reader :entries

      def initialize
        @entries = {}
      end

      def change
        @entries = yield(@entries)
      end
    end
    private_constant :MemoryStore
  end
end
