# Turns toward a target a little at a time, so it stores a new Vector3 in every frame.
class Steer < Behaviour
  SPEED = 6
  FORCE = 4

  def start
    @target = find!("Target")
    @velocity = Vector3.new(rand, rand, 0)
  end

  def update(dt)
    desired = (@target.transform.position - transform.position).normalized * SPEED
    @velocity += (desired - @velocity).clamped(FORCE) * dt
    transform.position += @velocity * dt
  end
end
