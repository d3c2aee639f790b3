# frozen_string_literal: true

module Carmine
  # A GameObject's physics body. An object keeps one kind of body for life.
  module ObjectBodies
    def character = (@_body ||= Character.new(self) if Native.character?(@_handle))
    def rigidbody = (@_body ||= Rigidbody.new(self) if Native.rigidbody?(@_handle))

    # A vehicle has a rigidbody too.
    def vehicle = (@_vehicle ||= Vehicle.new(self) if Native.vehicle?(@_handle))

    attr_reader :_box_off

    def collider_enabled? = Native.collider_enabled?(@_handle) || (!@_box_off && has?(CollisionComponent))
    alias collider_enabled collider_enabled?

    # Without its collider a body still moves, but everything passes through it. A Collision box counts as one.
    def collider_enabled=(enabled)
      Native.set_collider_enabled(@_handle, enabled)
      @_box_off = !enabled
      CollisionComponent._refresh(self)
    end
  end
  private_constant :ObjectBodies
end
