# Runs, jumps, and comes back to the last checkpoint after a fall.
class Player < Behaviour
  COYOTE_TIME = 0.1 # a jump still works this long after running off an edge
  JUMP_BUFFER = 0.12 # a jump pressed this long before landing is remembered
  SHORT_HOP = 0.55 # the share of upward speed that is kept when the jump key is let go
  GROUND_GRIP = 55.0 # metres a second, each second
  AIR_GRIP = 28.0
  TURN_RATE = 14.0
  DROWNED = -2.8 # a height just under the sea

  field :speed, default: 6.5, min: 1, max: 20
  field :jump_speed, default: 9.6, min: 1, max: 20
  requires :character

  attr_writer :checkpoint

  def start
    provide :player
    @race = find!("Race").get_component(Race)
    @checkpoint = transform.position
    @heading = Math.atan2(-transform.forward.x, -transform.forward.z)
    stand_still
  end

  def fixed_update(dt)
    return respawn if transform.y < DROWNED

    run(dt)
    turn(dt)
    jump(dt)
  end

  # Metres a second on foot, which leaves out being carried.
  def pace = @velocity.length

  # Throws the hero into the air, as a spring or a blow does.
  def launch(velocity)
    @velocity += velocity.flat
    @since_grounded = Float::INFINITY
    @holding_jump = false
    character.jump(velocity.y)
  end

  private

  def stick
    return Vector3.zero if @race.finished?

    Vector3.new(Input.axis(:horizontal), 0, -Input.axis(:vertical)).clamped
  end

  def run(dt)
    wanted = stick * prop(:speed)
    @race.set_off unless wanted == Vector3.zero
    grip = character.grounded? ? GROUND_GRIP : AIR_GRIP
    @velocity += (wanted - @velocity).clamped(grip * dt)
    character.move(@velocity)
  end

  def turn(dt)
    toward = @race.finished? ? Vector3.back : stick # the winner faces the camera
    return if toward.length < 0.1

    angle = Math.atan2(-toward.x, -toward.z) - @heading
    @heading += Math.atan2(Math.sin(angle), Math.cos(angle)) * TURN_RATE * dt # the short way round
    transform.rotation = [0, @heading * 180 / Math::PI, 0]
  end

  def jump(dt)
    @since_grounded = character.grounded? ? 0 : @since_grounded + dt
    @since_pressed = Input.action_pressed?(:jump) ? 0 : @since_pressed + dt

    if @since_grounded <= COYOTE_TIME && @since_pressed <= JUMP_BUFFER
      launch(Vector3.up * prop(:jump_speed))
      Audio.play :jump, pitch: rand(0.95..1.05)
      @since_pressed = Float::INFINITY
      @holding_jump = true
    elsif @holding_jump && !Input.action?(:jump)
      character.jump(character.velocity.y * SHORT_HOP) if character.velocity.y > 0
      @holding_jump = false
    end
  end

  def respawn
    Audio.play :splash
    transform.position = @checkpoint
    stand_still
    Particles.burst(@checkpoint, color: :lightcyan, count: 30)
    @race.count_fall
  end

  def stand_still
    @velocity = Vector3.zero
    @since_grounded = @since_pressed = Float::INFINITY
    @holding_jump = false
    character.move(@velocity)
  end
end
