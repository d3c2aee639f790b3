# frozen_string_literal: true

module Carmine
  # A GameObject's physics body. It keeps its kind for life, unless another player moves it.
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

    def _set_kinematic(kinematic)
      Native.net_set_kinematic(@_handle, kinematic)
      @_body = @_vehicle = nil
    end
  end
  private_constant :ObjectBodies
end
