# Throws the hero upward at `speed`, and wobbles.
class Spring < Behaviour
  field :speed, default: 15.0, min: 0, max: 40

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    other.get_component(Player).launch(Vector3.up * prop(:speed))
    Audio.play :spring
    tween(1, ease: :linear) { |t| transform.scale = [1, 1 + (0.7 * Math.sin(25 * t) * ((1 - t)**5)), 1] }
  end
end
