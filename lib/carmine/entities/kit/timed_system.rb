# frozen_string_literal: true

module Carmine
  # A system that counts milliseconds, and leaves out those for which it or the game was paused.
  class TimedSystem < System
    # Sixty frames make a second, whatever the rounding.
    ROUNDING = 1e-6
    private_constant :ROUNDING

    def initialize(...)
      super
      @_lap_began = @wrapper.milliseconds
    end

    private

    def _pause
      super
      @_paused_at ||= @wrapper.milliseconds if @_paused
      nil
    end

    def _resume
      @_lap_began += @wrapper.milliseconds - @_paused_at if @_paused_at && @_lap_began
      @_paused_at = nil
      super
    end

    # The milliseconds since the last update. A level's systems are told; one that is run by hand asks its wrapper.
    def _elapsed
      return dt * 1000 if @_dt

      now = @_paused_at || @wrapper.milliseconds
      passed = now - (@_lap_began || now)
      @_lap_began = now
      [passed, 0].max
    end

    # Yields for each whole interval in `waited`, and gives what is left. An interval of 0 is once an update.
    def _repeat(waited, interval)
      if interval <= 0
        yield
        return 0
      end
      while waited >= interval - ROUNDING
        waited -= interval
        yield
      end
      waited
    end
  end
  private_constant :TimedSystem
end
