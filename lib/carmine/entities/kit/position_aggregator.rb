# frozen_string_literal: true

module Carmine
  # Carries other entities at offsets from this one: `{ turret => { x: 8, y: -4 } }`.
  class PositionAggregatorComponent < Component
    depends_upon :position

    attr_accessor :entities

    def initialize(entities: {})
      @entities = entities
    end

    # A copy carries the children that were copied with it, and leaves the others to the original.
    def _copy_for(_entity, twins) = super.tap { |copy| copy.entities = copy.entities.slice(*twins.values) }
  end

  # Puts carried entities in their places, and forgets those that were destroyed.
  class PositionAggregatorSystem < System
    CARRIERS = [PositionAggregatorComponent, PositionComponent].freeze
    # Ends a ring of entities that carry each other.
    DEEPEST = 8
    private_constant :CARRIERS, :DEEPEST

    def update(entity_manager, _messages)
      entity_manager.select(with: CARRIERS).each { |carrier| carry(carrier, 1) }
    end

    private

    # What a carried entity carries moves at once, whichever was made first.
    def carry(carrier, depth)
      x = carrier.position.x
      y = carrier.position.y
      carrier.position_aggregator.entities.keep_if { |entity, _| entity._alive? }.each do |entity, offset|
        position = entity.position or next
        position.x = x + (offset[:x] || 0)
        position.y = y + (offset[:y] || 0)
        carry(entity, depth + 1) if entity.position_aggregator && depth < DEEPEST
      end
    end
  end
end
