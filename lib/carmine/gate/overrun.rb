# frozen_string_literal: true

module Carmine
  # Stops the call that the watchdog finds over its budget.
  #
  # The watchdog's signal arrives at any moment. If the game's own code is running, ScriptTimeout is raised there. If
  # the engine's is, it is raised when the engine returns to the game, so no method of the engine is cut halfway.
  module Overrun
    # Seconds that a stopped call has for its ensure clauses.
    GRACE = 0.05
    # Enough frames to get past the standard library to whoever called it.
    FRAMES = 64

    Stop = Struct.new(:error, :time, :milliseconds)

    @stops = {}
    @active = false
    @overdue_since = nil
    @watching = false

    class << self
      # Whether the gate must call `settle`.
      attr_reader :active
      # Whether there is a budget.
      attr_reader :watching

      def watch
        Signal.trap(Native.watchdog_signal) { signalled(caller_locations(1, FRAMES)) }
        [Kernel, Kernel.singleton_class, Signal.singleton_class].each { |holder| guard_trap(holder) }
        ExitBlock.install
        resume
      end

      # No call is stopped while the block runs, and those that are open begin their budgets anew after it.
      def unwatched
        return yield unless @watching

        begin
          @watching = false
          Native.stop_watchdog
          yield
        ensure
          resume
        end
      end

      # For a forked child, which has no watchdog. The gate goes on calling `settle`, and so notices when to end it.
      def abandon
        @watching = false
        @active = true
      end

      # Closes the case of the call at `depth`, and gives its Stop if it was stopped.
      def settle(depth)
        stop = @stops.delete(depth)
        unless Forks.depth || Native.any_overdue?
          @active = false
          @overdue_since = nil
          @stops.clear
          Tracing.stop
        end
        stop
      end

      def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)

      private

      def resume
        Native.start_watchdog(CURSOR, Stalls.allowance)
        @watching = true
      end

      def signalled(frames)
        Stalls.sample(frames)
        return unless Native.any_overdue?

        @active = true
        @overdue_since ||= now
        if in_game?(frames)
          Gate.stop_forgiving if stuck?
          stop_innermost(frames)
        end
        Tracing.engine_returns(frames) { |callers| stop_innermost(callers) if in_game?(callers) } unless in_grace?
      end

      # Ruby's own library acts for whoever called it.
      def in_game?(frames)
        deciding = frames.find { |frame| frame.path && !Sources.library?(frame.path) }
        deciding ? !Sources.engine?(deciding.path) : frames.size == FRAMES
      end

      # Forgiven work may itself run the game's code, such as a component's `initialize_copy`. It gets one more budget.
      def stuck? = (now - @overdue_since) * 1000 > Native.budget_ms

      def in_grace?
        stop = @stops[Native.call_depth - 1]
        stop ? now - stop.time < GRACE : false
      end

      def stop_innermost(frames)
        milliseconds = Native.overdue_ms
        return if milliseconds.nil? || in_grace?

        depth = Native.call_depth - 1
        if @stops.key?(depth)
          Tracing.game_steps(frames) { stop_innermost(frames) }
        else
          @stops[depth] = Stop.new(timeout(milliseconds), now, milliseconds)
          Native.end_recording("a script was stopped for overrunning its budget")
          # Its loop must end with this call, even if the call swallows the error.
          CURSOR.limit = 0 if Gate.owner.is_a?(HookList)
        end
        raise @stops[depth].error
      end

      def timeout(milliseconds)
        budget = "script_budget_ms in game.json allows #{Native.budget_ms}"
        budget += ", which the same code has just overrun repeatedly" if milliseconds < Native.budget_ms
        ScriptTimeout.new("stopped after #{milliseconds} ms; #{budget}")
      end

      def guard_trap(holder)
        guard = Module.new do
          define_method(:trap) do |signal, *handler, &block|
            raise ArgumentError, "signal #{signal} belongs to the script budget" if Native.watchdog_signal == signal

            super(signal, *handler, &block)
          end
          private :trap if holder == Kernel
        end
        holder.prepend(guard)
      end
    end
  end
  private_constant :Overrun
end
