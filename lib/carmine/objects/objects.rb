# frozen_string_literal: true

module Carmine
  # The GameObject of each native object that Ruby has met. The rest of a level costs Ruby nothing.
  module Objects
    NONE = [].freeze
    # A handle holds the slot below this, and how often the slot was reused above it.
    SLOT_MASK = 0xFFFF_FFFF

    @table = []
    # The loose entities that the native side may name, by handle.
    @lent = ObjectSpace::WeakMap.new

    class << self
      def slot(handle) = handle & SLOT_MASK

      # The handle must be of a living object.
      def wrap(handle) = @table[handle & SLOT_MASK] || @lent[handle] || adopt(GameObject.allocate._bind(handle))

      # For an object that has only just been made.
      def wrap_as(klass, handle) = @table[handle & SLOT_MASK] = klass.allocate._bind(handle)

      def adopt(object) = @table[object._handle & SLOT_MASK] = object
      def lend(object) = @lent[object._handle] = object
      def met = @table.compact

      def existing(handle)
        object = @table[handle & SLOT_MASK] || @lent[handle]
        object if object && object._handle == handle
      end

      # Those of every object, in the order they were attached.
      def attachments = @table.compact.flat_map(&:_attachments).sort_by!(&:serial)

      def remove(object)
        handle = object._handle
        object._bury
        @table[handle & SLOT_MASK] = nil
        Native.destroy(handle)
      end

      # The world is about to be cleared.
      def clear
        @table.each { |object| object&._bury }
        @table.clear
      end
    end
  end
  private_constant :Objects
end
