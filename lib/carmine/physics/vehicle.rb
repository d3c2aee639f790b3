# frozen_string_literal: true

module Carmine
  # The body of an object with `body = vehicle`, which rolls on its children with `wheel`.
  class Vehicle
    attr_reader :game_object

    def initialize(game_object)
      @game_object = game_object
    end

    # Sets every control until the next call. Throttle and steering go from -1 to 1, and the brakes from 0 to 1.
    def drive(throttle: 0, steering: 0, brake: 0, handbrake: 0)
      Native.vehicle_drive(@game_object._handle, throttle, steering, amount(brake), amount(handbrake))
    end

    # Stops dead, and releases the controls.
    def stop = Native.vehicle_stop(@game_object._handle)

    # Metres a second, negative in reverse.
    def speed = Native.vehicle_speed(@game_object._handle)

    def velocity = Native.body_velocity(@game_object._handle)

    # Whether any wheel is on the ground.
    def grounded? = Native.body_grounded?(@game_object._handle)

    def inspect = "#<Vehicle of #{@game_object.inspect}>"

    private

    # A brake is often a key, which is down or not.
    def amount(brake) = brake == true ? 1 : brake || 0
  end
end
