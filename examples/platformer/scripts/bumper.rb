# Knocks the hero up and away from its middle.
class Bumper < Behaviour
  field :force, default: 12.0, min: 0, max: 40

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    away = (other.transform.position - transform.position).flat.normalized
    other.get_component(Player).launch((away * prop(:force)).with(y: 7))
    Particles.burst(other)
    Audio.play :bump
    Camera.shake(strength: 0.2)
  end
end
