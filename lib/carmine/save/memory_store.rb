# frozen_string_literal: true

module Carmine
  module Save
    # Entries that end with the run, for tests, replays and headless games.
    class MemoryStore
      attr_reader :entries

      # Begins with what a FileStore would find in a file with this text.
      def initialize(text)
        @entries = text.empty? ? {} : Gate.forgive { Document.parse(text.b) }
      rescue Document::Damaged, Document::TooNew
        @entries = {}
      end

      def change
        @entries = yield(@entries)
      end
    end
    private_constant :MemoryStore
  end
end
