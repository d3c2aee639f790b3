# frozen_string_literal: true

module Carmine
  # Keeps an entity on a grid.
  class PositionHomologatorComponent < Component
    depends_upon :position

    attr_accessor :tile_width, :tile_height

    def initialize(tile_width: 32, tile_height: 32)
      @tile_width = tile_width
      @tile_height = tile_height
    end
  end

  # Moves entities to the top left of the tile that they are in.
  class PositionHomologatorSystem < System
    SNAPPED = [PositionHomologatorComponent, PositionComponent].freeze
    private_constant :SNAPPED

    def update(entity_manager, _messages)
      entity_manager.select(with: SNAPPED).each do |entity|
        position = entity.position
        x = snap(position.x, entity.position_homologator.tile_width)
        y = snap(position.y, entity.position_homologator.tile_height)
        position.x = x if x != position.x
        position.y = y if y != position.y
      end
    end

    private

    def snap(value, tile) = tile && tile > 0 ? (value / tile).floor * tile : value
  end
end
