# Builds boxes on wheels, and the ground to drive them on.
module Garage
  CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]].freeze

  def ground(**)
    Scene.create("Ground", shape: :cube, body: :static, position: [0, -0.5, 0], scale: [900, 1, 900], **)
  end

  def chassis(at = [0, 0.65, 0], scale: [1.8, 0.6, 4], **)
    Scene.create("Car", shape: :cube, body: :vehicle, position: at, scale:, **)
  end

  # The front left wheel comes first. On a chassis of size 1, they stand on the ground.
  def add_wheels(car, size: 1, drop: 0.3)
    CORNERS.map do |x, z|
      position = car.transform.position + (Vector3[x * 0.9, -drop, z * 1.4] * size)
      wheel = Scene.create("Wheel", shape: :cylinder, position:, rotation: [0, 0, 90], wheel: true,
                                    scale: Vector3[0.7, 0.25, 0.7] * size)
      wheel.parent = car
      wheel
    end
  end

  def car(...) = chassis(...).tap { add_wheels(_1) }

  def drive(car, frames, **)
    car.vehicle.drive(**)
    step frames
  end
end
