# frozen_string_literal: true

module Carmine
  # Follows code step by step while a call is being stopped. Each TracePoint aims at one file, because a global one
  # would leave all code slower for good.
  module Tracing
    STEPS = %i[line b_call b_return c_call c_return rescue].freeze

    @engine = nil
    @game = nil

    class << self
      # Yields the callers of each method of the engine, as it returns.
      def engine_returns
        return if @engine

        @engine = aim(Sources.engine_code, [:return]) do
          yield caller_locations(2, Overrun::FRAMES) if Native.overdue_ms
        end
      end

      def game_steps(&)
        @game = aim(Sources.game_code, STEPS, &) if @game.nil?
      end

      def stop
        return unless @engine || @game

        [*@engine, *@game].each(&:disable)
        @engine = @game = nil
        recompile
      end

      private

      def aim(sequences, events, &)
        sequences.filter_map do |sequence|
          TracePoint.new(*events, &).tap { |point| point.enable(target: sequence) }
        rescue ArgumentError
          nil # the file has none of these events
        end
      end

      # Enabling any TracePoint makes YJIT discard its code, and with it what was compiled while tracing.
      def recompile
        point = TracePoint.new(:call) { nil }
        point.enable(target: method(:recompile))
        point.disable
      end
    end
  end
  private_constant :Tracing
end
