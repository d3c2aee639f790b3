# frozen_string_literal: true

module Carmine
  # Pushes entities out of solids, finds the Collision boxes that overlap, and tells their behaviours.
  class CollisionSystem < System
    @ran = false

    class << self
      # Whether one has run in this level.
      def _ran? = @ran
      def _ran! = @ran = true
    end

    Lifecycle.on_level_end { @ran = false }

    def update(entity_manager, _messages)
      CollisionSystem._ran!
      CollisionComponent._refresh_for_own_classes(entity_manager)
      OwnPositions.store(entity_manager)
      in_game = entity_manager.equal?(SCENE_ENTITIES)
      handles = entity_manager.select(with: :collision).map(&:_handle) unless in_game
      in_game ? Native.collide_boxes : Native.collide_boxes_among(handles)
      OwnPositions.fetch(entity_manager)
      Gate.forgive { Contacts.deliver } if in_game
    end
  end
end
