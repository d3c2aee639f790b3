# frozen_string_literal: true

module Carmine
  # What keys do to an entity while they are held: `{ kbleft: { x: -1, state: :moving }, space: { message: :fire } }`.
  class InputComponent < Component
    include Steering

    attr_accessor :keys_action, :milliseconds_to_next, :keys_time_pressed
    # `_waited` holds the milliseconds since each key last acted.
    attr_reader :default_state, :_waited, :_held

    def initialize(keys_action: arrows, milliseconds_to_next: 20, keys_time_pressed: {}, default_state: nil)
      @keys_action = keys_action
      @milliseconds_to_next = milliseconds_to_next
      @keys_time_pressed = keys_time_pressed
      @_waited = {}
      @_held = {}
      self.default_state = default_state
    end

    def default_state=(state)
      @default_state = state
      @_default_is_new = !state.nil?
    end

    # No key asks for a state.
    def _rest(entity)
      BuiltIn.state_of(entity)&.state = @default_state if @_default_is_new
      @_default_is_new = false
      _release_state(entity, @default_state)
    end

    def _hold_state(entity, state)
      @_default_is_new = false
      super
    end

    private

    def initialize_copy(_original)
      @keys_time_pressed = {}
      @_waited = {}
      @_held = {}
    end

    def arrows
      KEYS.transform_values do |direction|
        x, y = STEPS[direction]
        { x:, y:, state: :moving, direction: }
      end
    end
  end

  # Carries out a key's action when it goes down, and again every `milliseconds_to_next` while it is held.
  class InputSystem < KeySystem
    def update(entity_manager, messages)
      _lap do |elapsed|
        entity_manager.select(with: InputComponent).each do |entity|
          input = BuiltIn.only(entity.input, InputComponent) or next
          follow_keys(entity, input, elapsed, messages)
        end
      end
    end

    private

    def _each_key(entity_manager, &block)
      entity_manager.select(with: InputComponent).each do |entity|
        BuiltIn.only(entity.input, InputComponent)&.keys_action&.each_key(&block)
      end
    end

    def follow_keys(entity, input, elapsed, messages)
      state = nil
      input.keys_action.each do |key, action|
        next unless follow_key(input, key, action, elapsed) { act(entity, action, messages) }

        state = action[:state] || state
        BuiltIn.direction_of(entity)&.direction = action[:direction] if action[:direction]
      end
      state ? input._hold_state(entity, state) : input._rest(entity)
    end

    # Yields each time that the key is due, and gives whether it counts as down. Tapping is no quicker than holding.
    def follow_key(input, key, action, elapsed)
      raise TypeError, "the action of #{key.inspect} must be a Hash such as { x: -1 }" unless action.is_a?(Hash)

      interval = action[:milliseconds_to_next] || input.milliseconds_to_next
      waited = input.keys_time_pressed.key?(key) ? input._waited.fetch(key, interval) + elapsed : interval
      held = @wrapper.button_down?(key)
      waited = [waited, interval].min unless held && input._held[key]
      input._held[key] = held
      if (down = held || _tapped?(key))
        waited = _repeat(waited, interval) do
          input.keys_time_pressed[key] = @wrapper.milliseconds
          yield
        end
      end
      input._waited[key] = waited
      down
    end

    def act(entity, action, messages)
      x = action[:x]
      y = action[:y]
      entity.position&.x += x if x && x != 0
      entity.position&.y += y if y && y != 0
      messages << { message: action[:message], sender: entity } if action[:message]
    end
  end
end
