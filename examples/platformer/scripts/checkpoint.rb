# Becomes the place that the hero comes back to, and hoists the object named by `flag`.
class Checkpoint < Behaviour
  HOISTED = [0, 2.25, 0]

  def start
    @flag = find!(prop(:flag))
    @reached = false
  end

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    other.get_component(Player).checkpoint = transform.position
    return if @reached

    @reached = true
    @flag.tint = :crimson
    Spark.burst(@flag.transform.position, color: :crimson)
  end

  def update(dt)
    @flag.transform.local_position = @flag.transform.local_position.lerp(HOISTED, 5 * dt) if @reached
  end
end
