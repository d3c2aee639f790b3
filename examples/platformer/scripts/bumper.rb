# Knocks the hero up and away from its middle.
class Bumper < Behaviour
  def on_trigger_enter(other)
    return unless other.tag?(:player)

    away = (other.transform.position - transform.position).flat.normalized
    other.get_component(Player).launch((away * prop(:force, 12.0)).with(y: 7))
    Spark.burst(other.transform.position, color: :white)
    Camera.shake(strength: 0.2)
  end
end
