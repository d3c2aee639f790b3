# Runs in a circle, faster than those that chase it, and counts the shots fired at it.
class Target < Behaviour
  SHOT = GameSignal.new

  def start
    @hits = 0
    use_signal(SHOT) { |damage| @hits += damage }
  end

  def update(_dt)
    angle = Time.elapsed * 0.5
    transform.position = [40 * Math.cos(angle), 40 * Math.sin(angle), 0]
  end
end
