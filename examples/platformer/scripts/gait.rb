# Picks the hero's clip, and kicks up dust on landing.
class Gait < Behaviour
  NATURAL_PACE = 5.2 # metres a second at which the run clip has its own speed
  DUST = { color: "#fff8e8c0", count: 10, speed: 2.2, life: 0.45, size: 0.3, gravity: 0, spread: 90 }

  requires :player

  def start
    @player = use_api(:player)
    @fall_speed = 0
    use_signal(Goal::REACHED) { @won = true }
  end

  def update(_dt)
    if character.grounded?
      land if @fall_speed > 5
      stand_or_run(@player.call.pace)
    elsif animator.clip != "jump"
      animator.play :jump, loop: false, fade: 0.08
    end
    @fall_speed = character.grounded? ? 0 : -character.velocity.y
  end

  private

  def stand_or_run(pace)
    if pace > 0.5
      animator.play :run, speed: pace / NATURAL_PACE, fade: 0.12
    else
      animator.play @won ? :cheer : :idle, fade: 0.2
    end
  end

  def land
    Particles.burst(transform.position, **DUST)
    Audio.play :land
  end
end
