# frozen_string_literal: true

module Carmine
  # Keeps an object's position and rotation the same for everyone. Its owner moves it, and the other copies follow.
  class NetworkSync < Behaviour
    # What names the object on every machine, and how to spawn it again: its source and props.
    attr_reader :_id, :_recipe
    # Of the NetworkSyncs that were spawned below it.
    attr_reader :_part_ids

    # The host's, unless Network.spawn gave it another.
    def owner = @owner || 0

    def mine? = !@discarded && owner == Network.id

    def start
      _enlist(Replicas.id_for(name), 0) unless @_id
    end

    def on_destroy = Replicas.remove(self)

    def _enlist(id, owner, recipe = nil, part_ids = nil)
      @_id = id
      @owner = owner
      @_recipe = recipe
      @_part_ids = part_ids
      Replicas.add(self)
      _fit_body
    end

    # It lasts until the end of the step, by when this player's id may have changed to its owner's.
    def _discard
      @discarded = true
      game_object.destroy
    end

    # While a game is still connecting, it has yet to hand anything over.
    def _fit_body
      copy = owner != (Network.id || 0)
      game_object._set_kinematic(copy) unless copy == (@copy || false)
      @copy = copy
    end

    # As it stands now.
    def _spawn_message
      source, props = @_recipe
      [:spawn, @_id, owner, source, name, props, [transform.position, transform.rotation, transform.scale]]
    end
  end
end
