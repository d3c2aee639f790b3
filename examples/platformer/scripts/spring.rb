# Throws the hero upward at `speed`, and wobbles.
class Spring < Behaviour
  def start
    @since_bounce = 10.0
  end

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    other.get_component(Player).launch(Vector3.up * prop(:speed, 15.0))
    @since_bounce = 0.0
  end

  def update(dt)
    return if @since_bounce > 1

    @since_bounce += dt
    transform.scale = [1, 1 + (0.7 * Math.sin(25 * @since_bounce) * Math.exp(-6 * @since_bounce)), 1]
  end
end
