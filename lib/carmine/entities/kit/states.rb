# frozen_string_literal: true

module Carmine
  # What an entity is doing, in a word of the game's choice. It picks the animation.
  class StateComponent < Component
    attr_accessor :state

    def initialize(state: :idle)
      @state = state
    end
  end

  # Which way an entity faces. It picks the animation within a state.
  class DirectionComponent < Component
    attr_accessor :direction

    def initialize(direction: :down)
      @direction = direction
    end
  end

  # A marker for a game's own systems to select by.
  class DeathComponent < Component; end
end
