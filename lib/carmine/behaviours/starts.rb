# frozen_string_literal: true

module Carmine
  # The behaviours that wait for their `start`.
  module Starts
    # A start may attach others, which start in the same frame. An endless chain of them goes on in the next.
    MOST_GENERATIONS = 8

    @pending = []
    @held = false

    class << self
      def later(attachment) = @pending << attachment

      # At once, except while a scene script's setup holds them back.
      def soon(attachment) = @held ? later(attachment) : attachment.start

      def hold
        @held = true
        yield
      ensure
        @held = false
      end

      def run
        generation = 0
        until @pending.empty? || generation == MOST_GENERATIONS
          @pending.shift(@pending.size).each(&:start)
          generation += 1
        end
      end
    end

    Lifecycle.on_level_end { @pending.clear }
  end
  private_constant :Starts
end
