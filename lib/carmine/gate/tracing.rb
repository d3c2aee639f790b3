# frozen_string_literal: true

module Carmine
  # Follows code step by step while a call is being stopped. Each TracePoint aims at one file, because a global one
  # would leave all code slower for good.
  module Tracing
    STEPS = %i[line b_call b_return c_call c_return rescue].freeze

    @engine = {}.compare_by_identity
    @game = nil

    class << self
      # Yields the callers of each method of the engine as it returns, in the files that `frames` are running. Aiming at
      # all of the engine's would itself take longer than a stop should.
      def engine_returns(frames)
        frames.each do |frame|
          code = Sources.engine_code[frame.path] or next
          @engine[code] ||= aim([code], [:return]) do
            # Most returns are to the engine itself, which one frame shows at a fraction of the cost.
            next if !Native.overdue_ms || Sources.engine?(caller_locations(2, 1)&.first&.path || "")

            yield caller_locations(2, Overrun::FRAMES)
          end
        end
      end

      # In the game's files, and in what else of the game's `frames` are running, such as the text of an `eval`.
      def game_steps(frames, &)
        @game = aim(Sources.game_code + stray_code(frames), STEPS, &) if @game.nil?
      end

      def stop
        return if @engine.empty? && @game.nil?

        [*@engine.values.flatten, *@game].each(&:disable)
        @engine.clear
        @game = nil
        recompile
      end

      private

      def stray_code(frames)
        frames.filter_map do |frame|
          path = frame.path
          next if path.nil? || Sources.engine?(path) || Sources.library?(path) || Sources.texts.key?(path)

          RubyVM::InstructionSequence.of(frame)
        end
      end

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
