# frozen_string_literal: true

module Carmine
  # The body of an object with `body = dynamic`. Its vectors are in world space.
  class Rigidbody
    attr_reader :game_object

    def initialize(game_object)
      @game_object = game_object
    end

    def velocity = Native.body_velocity(@game_object._handle)
    def mass = Native.body_mass(@game_object._handle)

    # Degrees a second about each axis.
    def angular_velocity = Native.body_angular_velocity(@game_object._handle)

    def velocity=(velocity)
      Native.set_body_velocity(@game_object._handle, velocity)
    end

    def angular_velocity=(degrees)
      Native.set_body_angular_velocity(@game_object._handle, degrees)
    end

    def mass=(kilograms)
      Native.set_body_mass(@game_object._handle, kilograms)
    end

    def add_impulse(impulse) = Native.add_impulse(@game_object._handle, impulse)

    # These act for one fixed step, or for one frame when they are called from `update`.
    def add_force(force) = Native.add_force(@game_object._handle, force)
    def add_torque(torque) = Native.add_torque(@game_object._handle, torque)

    def inspect = "#<Rigidbody of #{@game_object.inspect}>"
  end
end
