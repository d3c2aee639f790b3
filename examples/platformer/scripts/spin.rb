class Spin < Behaviour
  field :spin, default: 90.0, label: "Degrees a second"

  def update(dt)
    transform.rotate([0, prop(:spin) * dt, 0])
  end
end
