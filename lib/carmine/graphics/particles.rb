# frozen_string_literal: true

module Carmine
  # Sparks, dust and confetti in the 3D world. They run on game time, and end with the level.
  module Particles
    class << self
      # Throws particles from a point or an object, within `spread` degrees of `direction`.
      def burst(position, count: 20, color: :white, speed: 4, life: 0.8, size: 0.15, gravity: 5,
                direction: Vector3.up, spread: 180)
        position = position.transform.position if position.is_a?(GameObject)
        Native.particles_burst(position, count, color, speed, life, size, gravity, direction, spread)
      end

      # How many are alive.
      def count = Native.particles_count
    end
  end
end
