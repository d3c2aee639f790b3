# frozen_string_literal: true

module Carmine
  # One system in a level: when it is due, and what comes of its failure.
  class SystemRunner
    # Sixty frames make a second, whatever the rounding.
    ROUNDING = 1e-9

    attr_reader :system

    def initialize(system)
      @system = system
      @since_update = 0.0
      @owed = 0.0
      @failed = false
      @removed = false
      @reloaded = nil
    end

    def update(dt)
      return if @removed || off?

      Gate.call(self, :update) do
        next unless @system.on && !@system.paused
        next @system._between_updates(SCENE_ENTITIES) unless due?(dt)

        @system._dt = @since_update
        @since_update = 0.0
        @system.__send__(:update, SCENE_ENTITIES, Messages::LIST)
      end
    end

    def draw(scroll)
      return if @removed || off?

      Gate.call(self, :draw) { @system.__send__(:draw, SCENE_ENTITIES, scroll) if @system.on }
    end

    def remove = @removed = true

    # The scripts have changed, so one that failed gets another chance.
    def reload
      @system.instance_variable_set(:@on, true) if @failed
      @failed = false
      @reloaded = @system
    end

    def failed(error, doing)
      @failed = true
      @system.instance_variable_set(:@on, false) unless @system.frozen?
      name = origin.name
      place = Object.const_source_location(name) if name&.match?(/\A(?!Carmine::)[[:upper:]]/)
      title = name&.delete_prefix("Carmine::") || "an unnamed system"
      Failure.new(error).report("#{title}##{doing} failed and is switched off", place, reloaded: @reloaded)
    end

    def origin = @system.class

    private

    # It asks none of the system's own methods, which may be what failed. The game may have switched it on again.
    def off? = @failed &&= @system.frozen? || !@system.instance_variable_get(:@on)

    # What is left over counts toward the next update, so that the rate holds at any frame rate.
    def due?(dt)
      @since_update += dt
      milliseconds = @system.time_to_next_update
      return true if milliseconds.nil? || milliseconds <= 0

      interval = milliseconds / 1000.0
      # Game time stands still in a pause, so one that goes on counts frames.
      return false if (@owed += Native.paused? ? Native.fixed_delta : dt) < interval - ROUNDING

      @owed = (@owed - interval).clamp(0.0, interval)
      true
    end
  end
  private_constant :SystemRunner
end
