# Turns by `spin` degrees a second.
class Spin < Behaviour
  def update(dt)
    transform.rotate([0, prop(:spin, 90.0) * dt, 0])
  end
end
