# frozen_string_literal: true

module Carmine
  # How far a HookList's loop has got. The watchdog's thread reads `index` from memory to tell one call from the next,
  # so it must stay the first instance variable.
  class Cursor
    attr_accessor :index, :limit

    def initialize
      @index = 0
      @limit = 0
      outgrow_slot
    end

    private

    # More variables than Ruby has made room for move all of them out of its heap, which is locked during compaction.
    def outgrow_slot
      @third = @fourth = nil
    end
  end

  CURSOR = Cursor.new
  private_constant :Cursor, :CURSOR
end
