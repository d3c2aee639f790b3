# frozen_string_literal: true

module Carmine
  # What the components that the player steers have in common.
  module Steering
    STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }.freeze
    KEYS = { kbleft: :left, kbright: :right, kbup: :up, kbdown: :down,
             gpleft: :left, gpright: :right, gpup: :up, gpdown: :down }.freeze

    # Puts the entity in a state for as long as a key asks for it.
    def _hold_state(entity, state)
      current = BuiltIn.state_of(entity) or return
      @_state_before = current.state if @_state_held.nil? || current.state != @_state_held
      @_state_held = current.state = state
    end

    # Goes to `resting`, or else back to the state from before, unless the game has set another meanwhile.
    def _release_state(entity, resting)
      current = BuiltIn.state_of(entity)
      current.state = resting || @_state_before if @_state_held && current&.state == @_state_held
      @_state_held = nil
    end
  end
  private_constant :Steering
end
