# frozen_string_literal: true

module Carmine
  # Keeps an entity at the pointer.
  class MouseMovementComponent < Component
    depends_upon :position
  end

  # Puts entities at the pointer. One that scrolls is put where the camera shows it there.
  class MouseMovementSystem < System
    FOLLOWERS = [MouseMovementComponent, PositionComponent].freeze
    CAMERAS = [CameraComponent, PositionComponent].freeze
    private_constant :FOLLOWERS, :CAMERAS

    def update(entity_manager, _messages)
      entity_manager.select(with: FOLLOWERS).each do |entity|
        corner = entity_manager.find(with: CAMERAS)&.position if entity.scrollable
        entity.position.x = @wrapper.get_mouse_x + (corner&.x || 0)
        entity.position.y = @wrapper.get_mouse_y + (corner&.y || 0)
      end
    end
  end
end
