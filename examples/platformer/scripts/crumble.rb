# Trembles when the hero lands on it, falls, and comes back.
class Crumble < Behaviour
  def start
    @home = transform.position
    @holds_for = prop(:holds_for, 0.9)
    @gone_for = prop(:gone_for, 2.0)
  end

  def on_collision_enter(other)
    @since_touched ||= 0.0 if other.tag?(:player)
  end

  def fixed_update(dt)
    return unless @since_touched

    @since_touched += dt
    falling_for = @since_touched - @holds_for
    if falling_for < 0
      transform.rotation = [0, 2 * Math.sin(60 * @since_touched), 0]
    elsif falling_for < @gone_for
      game_object.collider_enabled = false
      transform.y = @home.y - (15 * (falling_for**2))
    else
      come_back
    end
  end

  private

  def come_back
    @since_touched = nil
    transform.position = @home
    transform.rotation = Vector3.zero
    game_object.collider_enabled = true
  end
end
