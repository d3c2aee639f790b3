# frozen_string_literal: true

module Carmine
  # Walks a whole tile for each press of a key.
  class InputLockedMovementComponent < Component
    include Steering

    depends_upon :position

    # `movement_range` is a tile's side, and `movement_left` what remains of the present one, in pixels.
    attr_accessor :keys_action, :movement_range, :movement_unit, :movement_left, :movement_milliseconds_to_next,
                  :_heading, :_waited

    def initialize(keys_action: KEYS.dup, movement_range: 32, movement_unit: 2, movement_left: 0,
                   movement_milliseconds_to_next: 20)
      @keys_action = keys_action
      @movement_range = movement_range
      @movement_unit = movement_unit
      @movement_left = movement_left
      @movement_milliseconds_to_next = movement_milliseconds_to_next
      @_heading = nil
      @_waited = 0
    end
  end

  # Moves entities by `movement_unit` at a time, and heeds no key until the tile is crossed.
  class InputLockedMovementSystem < KeySystem
    WALKERS = [InputLockedMovementComponent, PositionComponent].freeze
    private_constant :WALKERS

    def update(entity_manager, _messages)
      _lap do |elapsed|
        entity_manager.select(with: WALKERS).each do |entity|
          walk = BuiltIn.only(entity.input_locked_movement, InputLockedMovementComponent) or next
          advance(entity, walk, elapsed)
        end
      end
    end

    private

    def _each_key(entity_manager, &block)
      entity_manager.select(with: WALKERS).each do |entity|
        BuiltIn.only(entity.input_locked_movement, InputLockedMovementComponent)&.keys_action&.each_key(&block)
      end
    end

    def advance(entity, walk, elapsed)
      if walk.movement_left > 0 || set_off(entity, walk, taps: true)
        walk._waited = _repeat(walk._waited + elapsed, walk.movement_milliseconds_to_next) { stride(entity, walk) }
      else
        walk._waited = 0
        walk._release_state(entity, nil)
      end
    end

    # Begins a tile if a key is down. A tap is good for one tile only, so it counts once in an update.
    def set_off(entity, walk, taps: false)
      heading = nil
      walk.keys_action.each do |key, direction|
        heading ||= direction if @wrapper.button_down?(key) || (taps && _tapped?(key))
      end
      return false unless heading
      unless Steering::STEPS.key?(heading)
        raise ArgumentError, "a key's direction must be :left, :right, :up or :down, not #{heading.inspect}"
      end

      walk._heading = heading
      walk.movement_left = walk.movement_range
      walk._hold_state(entity, :moving)
      BuiltIn.direction_of(entity)&.direction = heading
      true
    end

    def stride(entity, walk)
      return unless walk.movement_left > 0 || set_off(entity, walk)

      x, y = Steering::STEPS.fetch(walk._heading || BuiltIn.direction_of(entity)&.direction || :down)
      distance = [walk.movement_unit, walk.movement_left].min
      x.zero? ? entity.position.y += y * distance : entity.position.x += x * distance
      walk.movement_left -= distance
    end
  end
end
