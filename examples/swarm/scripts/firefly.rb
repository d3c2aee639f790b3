# Circles the lantern at a distance of its own, drifts on the breeze, and flees while the lantern flares.
class Firefly < Behaviour
  CRUISING_SPEEDS = 100.0..170.0 # pixels a second
  TURNING = 6 # radians a second, at most
  AGILITY = 3
  BREEZE = 85
  PANIC_SPEED = 700
  PANIC_DISTANCE = 300

  def start
    @lantern = find!("Lantern").get_component(Lantern)
    @orbit = prop(:orbit, 200.0)
    @speed = @cruising_speed = rand(CRUISING_SPEEDS)
    @heading = rand * 2 * Math::PI
  end

  def update(dt)
    offset = @lantern.transform.position - transform.position
    scared = @lantern.flaring? && offset.length < PANIC_DISTANCE
    steer(scared ? flee(offset) : circle(offset) + breeze, dt)
  end

  private

  # Turns and speeds up a little toward the velocity that it wants, and flies on.
  def steer(wanted, dt)
    ahead = Vector3[Math.cos(@heading), Math.sin(@heading), 0]
    @heading += ahead.cross(wanted.normalized).z * TURNING * dt
    @speed += (wanted.length - @speed) * AGILITY * dt
    transform.translate(ahead * @speed * dt)
  end

  def flee(offset) = -offset.normalized * PANIC_SPEED

  def circle(offset)
    inward = offset.normalized
    sideways = Vector3[-inward.y, inward.x, 0]
    pull = ((offset.length - @orbit) / 100).clamp(-1, 3)
    (sideways + (inward * pull)) * @cruising_speed
  end

  # Neighbours feel the same breeze, which gathers them into wisps.
  def breeze
    x = transform.x / 70
    y = transform.y / 70
    Vector3[Math.sin(x + y + Time.elapsed), Math.cos(x - y - (Time.elapsed * 0.7)), 0] * BREEZE
  end
end
