# Becomes the place that the hero comes back to, and hoists the object named by `flag`.
class Checkpoint < Behaviour
  HOISTED = [0, 2.25, 0]

  field :flag, default: "Flag"

  def start
    @flag = find!(prop(:flag))
  end

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    other.get_component(Player).checkpoint = transform.position
    hoist unless @hoisted
  end

  private

  def hoist
    @hoisted = true
    @flag.tint = :crimson
    Particles.burst(@flag, color: :crimson)
    Audio.play :flag
    lowered = @flag.transform.local_position
    tween(0.6, ease: :out) { |t| @flag.transform.local_position = lowered.lerp(HOISTED, t) }
  end
end
