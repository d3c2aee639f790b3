# Trembles when the hero lands on it, falls, and comes back.
class Crumble < Behaviour
  field :holds_for, default: 0.9, min: 0, label: "Holds for (s)"
  field :gone_for, default: 2.0, min: 0, label: "Gone for (s)"

  def start
    @home = transform.position
  end

  def on_collision_enter(other)
    @collapse = sequence { collapse } if other.tag?(:player) && !@collapse&.active?
  end

  private

  def collapse
    tween(prop(:holds_for), ease: :linear) { |t| transform.rotation = [0, 2 * Math.sin(16 * Math::PI * t), 0] }
    wait prop(:holds_for)

    game_object.collider_enabled = false
    Particles.burst(game_object, color: :coral, count: 30, size: 0.3)
    Audio.play_at :bump, @home, pitch: 0.6, radius: 12
    fall = tween(prop(:gone_for), ease: :in) { |t| transform.y = @home.y - (60 * t) }
    wait_until { !fall.active? }

    transform.position = @home
    game_object.collider_enabled = true
  end
end
