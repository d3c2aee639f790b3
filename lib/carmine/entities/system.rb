# frozen_string_literal: true

module Carmine
  # Works on entities in every frame, once it is added with add_system.
  class System
    # The defaults are set here, so that a subclass's `initialize` need not call `super`.
    def self.new(*arguments, **keywords, &)
      # They would be taken for the wrapper.
      if !keywords.empty? && [System, TimedSystem].include?(instance_method(:initialize).owner)
        raise ArgumentError, "unknown keyword: #{keywords.keys.first.inspect}"
      end

      system = allocate._prepare
      system.__send__(:initialize, *arguments, **keywords, &)
      system
    end

    # `time_to_next_update` is the game time between updates, in milliseconds.
    attr_reader :time_to_next_update
    attr_accessor :on, :allow_pause
    attr_writer :_dt
    alias on? on

    def initialize(wrapper = WRAPPER)
      @wrapper = wrapper
    end

    def update(_entity_manager, _messages); end

    # `scrollable` is the view's top left. What it draws with UI lies over the sprites.
    def draw(_entity_manager, _scrollable); end

    def time_to_next_update=(milliseconds)
      raise TypeError, "expected milliseconds, not #{Native.describe(milliseconds)}" unless milliseconds.is_a?(Numeric)

      @time_to_next_update = milliseconds
    end

    # The seconds of game time since its last update, pauses left out. One fixed step when no frame has been played.
    def dt = @_dt || (Native.delta.zero? && !Native.paused? ? Native.fixed_delta : Native.delta)

    # These three do not call each other, so that a subclass may write any one in terms of another.
    def pause = _pause
    def resume = _resume

    def paused=(paused)
      paused ? _pause : _resume
    end

    def paused = @_paused || (@allow_pause && Native.paused?) || false
    alias paused? paused

    # Consumes the messages of one name, in the order they were sent.
    def process(messages, name)
      Messages.consume(messages, name) { |message| yield message if block_given? } unless messages.empty?
      nil
    end

    # In each frame in which it is not due.
    def _between_updates(_entity_manager) = nil

    def _prepare
      @wrapper = WRAPPER
      @on = @allow_pause = true
      @time_to_next_update = 0
      @_paused = false
      @_dt = nil
      self
    end

    private

    def _pause
      @_paused = true if @allow_pause
      nil
    end

    def _resume
      @_paused = false
      nil
    end
  end
end
