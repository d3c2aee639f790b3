# frozen_string_literal: true

module Carmine
  # An exception's backtrace ends where its Fiber or Thread began, so one from a library's Enumerator holds none of the
  # game's lines. Ruby raises it again in the Fiber that was waiting, and this notes where that one stood.
  module FiberCrossings
    FRAMES = 200
    NONE = [].freeze

    @error = @fiber = nil
    @frames = NONE

    class << self
      # Unlike other events, :raise leaves compiled code as it is.
      def watch = TracePoint.new(:raise) { |point| note(point.raised_exception) }.enable

      # Those that lie beyond its own backtrace, if it is the latest exception.
      def frames_of(error) = @error.equal?(error) ? @frames : NONE

      private

      def note(error)
        if !@error.equal?(error)
          @error = error
          @frames = NONE
        elsif !@fiber.equal?(Fiber.current) && @frames.size < FRAMES
          @frames += caller(2, FRAMES) || NONE
        end
        @fiber = Fiber.current
      end
    end
  end
  private_constant :FiberCrossings
end
