# frozen_string_literal: true

module Carmine
  # Scene.messages, and how long each has waited. The list is a plain Array, which a game may change as it likes.
  module Messages
    LIST = [] # rubocop:disable Style/MutableConstant

    # How often each was in the list when the last frame ended. A game may send one Hash many times.
    @old = {}.compare_by_identity
    # Those that a pause caught on their way, which wait for the paused systems.
    @held = nil

    class << self
      # Takes each message of that name out of `list` and yields it. Those sent meanwhile wait.
      def consume(list, name)
        taken = list.select { |message| named?(message, name) }
        index = 0
        taken.each do |message|
          index = place_of(message, list, index || 0) or next
          index.zero? ? list.shift : list.delete_at(index)
          release(message) if list.equal?(LIST)
          yield message
        end
      end

      def end_frame
        @held = Native.paused? ? @held || Set.new.compare_by_identity.merge(LIST) : nil
        return if LIST.empty? && @old.empty?

        LIST.reject! { |message| release(message) && !@held&.include?(message) }
        @old.clear
        LIST.each { |message| @old[message] = @old.fetch(message, 0) + 1 }
      end

      private

      # It looks on from the place of the last, unless the game has moved things since.
      def place_of(message, list, index)
        index += 1 until index >= list.size || list[index].equal?(message)
        index < list.size ? index : list.find_index { |other| other.equal?(message) }
      end

      def named?(message, name)
        own = message[:message] if message.is_a?(Hash)
        own == name || (own.is_a?(String) && name.is_a?(Symbol) && own == name.name) ||
          (own.is_a?(Symbol) && own.name == name)
      end

      # Gives nil for one that is new in this frame.
      def release(message)
        count = @old.fetch(message, 0)
        @old[message] = count - 1 if count > 0
      end
    end

    Lifecycle.on_level_end do
      [LIST, @old].each(&:clear)
      @held = nil
    end
  end
  private_constant :Messages
end
