# frozen_string_literal: true

module Carmine
  # Scene.entities: every object that is in the game, however it got there.
  class SceneEntities < EntityManager
    def _member?(entity) = entity._playing?

    # Ruby has met every object that has a component or a script.
    def _candidates(open) = open ? Native.objects : Objects.met

    # An object was made, with its descendants. Ruby meets those only if a query must.
    def _arrived(object)
      return unless @_queries.open?

      @_queries.moved(object)
      Native.descendants(object._handle)&.each { |handle| @_queries.moved(Objects.wrap(handle)) }
    end

    private

    def admit(entity)
      handle = entity._handle!
      return Gate.forgive { Floods.note(entity.tap(&:_enter_game)) } if entity._loose?
      return if Native.active?(handle)

      raise ArgumentError, "#{entity._label} is a template: bring a copy of it into the game with Scene.spawn"
    end

    def expel(entity) = entity.destroy
  end

  SCENE_ENTITIES = SceneEntities.new
  private_constant :SceneEntities, :SCENE_ENTITIES

  Lifecycle.on_level_end { SCENE_ENTITIES._queries.clear }
end
