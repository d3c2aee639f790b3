# frozen_string_literal: true

module Carmine
  # Lets scripts on different objects talk without knowing each other.
  class GameSignal
    def self._check(signal)
      signal.is_a?(GameSignal) ? signal : raise(TypeError, "expected a GameSignal, not #{Native.describe(signal)}")
    end

    attr_reader :_listeners

    def initialize
      @_listeners = Listeners.new
    end

    # Calls each listener now, in the order they connected. One that fails does not disturb the others or the caller.
    def emit(value = nil)
      Gate.require_headroom
      @_listeners.to_a.each { |connection| connection._hear(value) }
      nil
    end

    # Until it is disconnected. A behaviour's `use_signal` also ends with the behaviour.
    def connect(&block) = Connection.new(@_listeners, block, nil)

    def inspect = "#<GameSignal with #{@_listeners.to_a.size} listening>"
  end
end
