class ChaseCamera < Behaviour
  def start
    @car = find!("Car")
    Camera.follow(@car, offset: [0, 3, 7.5], aim: [0, 1, -4], lag: 0.07, turn: true)
    Camera.fog = { near: 80, far: 700 }
    Camera.fov = 55
  end

  # A wider view feels faster.
  def update(dt)
    wanted = 55 + (@car.vehicle.speed.abs * 0.35)
    Camera.fov += (wanted - Camera.fov) * [3 * dt, 1].min
  end
end
