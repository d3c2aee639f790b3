# frozen_string_literal: true

module Carmine
  # A number that changes at a steady rate of game time.
  class TimerComponent < Component
    attr_accessor :value, :change, :milliseconds_to_next, :on, :_waited
    attr_reader :milliseconds_last
    alias on? on

    def initialize(value: 0, change: -1, milliseconds_to_next: 1000, milliseconds_last: nil, on: true)
      @value = value
      @change = change
      @milliseconds_to_next = milliseconds_to_next
      @milliseconds_last = milliseconds_last || 0
      @on = on
      @_waited = milliseconds_last ? nil : 0
    end

    # The wait for the next change counts from this time.
    def milliseconds_last=(milliseconds)
      @_waited = nil
      @milliseconds_last = milliseconds
    end
  end

  # Adds `change` to the `value` of each Timer that is on, every `milliseconds_to_next`.
  class TimerSystem < TimedSystem
    def update(entity_manager, _messages)
      elapsed = _elapsed
      now = @wrapper.milliseconds
      entity_manager.select(with: TimerComponent).each do |entity|
        BuiltIn.only(entity.timer, TimerComponent)
        # It may have several, each of its own subclass.
        entity._components.each do |timer|
          next unless timer.is_a?(TimerComponent)

          waited = timer._waited || (now - elapsed - timer.milliseconds_last)
          timer._waited = timer.on ? run(timer, waited + elapsed, now) : waited
        end
      end
    end

    private

    def run(timer, waited, now)
      _repeat(waited, timer.milliseconds_to_next) do
        timer.value += timer.change
        timer.milliseconds_last = now
      end
    end
  end
end
