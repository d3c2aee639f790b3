# Arrows on the road that give the car a shove.
class Boost < Behaviour
  field :kick, type: :number, default: 8.0, label: "Speed gained (m/s)"

  def on_trigger_enter(other)
    return unless other.vehicle

    other.rigidbody.velocity += transform.forward * prop(:kick)
    Audio.play :chime, pitch: 0.5
    Particles.burst(other, count: 40, color: :cyan, speed: 6)
  end
end
