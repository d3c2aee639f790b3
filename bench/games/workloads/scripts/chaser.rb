# Heads for a target, and fires in one call of 144. Firing cannot compile.
class Chaser < Behaviour
  SPEED = 4
  RANGE = 2
  RELOAD = 2.4

  def start
    @target = find!("Target")
    @cooldown = rand * RELOAD
  end

  def update(dt)
    return unless @target.alive?

    offset = @target.transform.position - transform.position
    transform.position += offset.normalized * (SPEED * dt) if offset.length > RANGE
    @cooldown -= dt
    fire if @cooldown <= 0
  end

  private

  def fire
    @cooldown = RELOAD
    Target::SHOT.emit(rand(1..3))
  end
end
