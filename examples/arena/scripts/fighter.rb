# frozen_string_literal: true

# A player's or the robot's body. Its owner moves it, and NetworkSync brings that to everyone else.
class Fighter < Behaviour
  ROBOT = -1
  COLORS = %i[tomato deepskyblue limegreen orchid orange hotpink].freeze
  SPEED = 7
  # Seconds between two shoves.
  REST = 1.0

  def self.color_of(seat) = seat == ROBOT ? :silver : COLORS[seat % COLORS.size]

  def seat = prop(:seat)

  def start
    game_object.tint = Fighter.color_of(seat)
    @sync = get_component(NetworkSync)
    @velocity = Vector3.zero
    @rested_at = 0
    Network.on(:shoved) { |shove, from| fly_from(shove[:at]) if from == 0 && shove[:victims].include?(seat) }
    every(2.5) { find!("Referee").get_component(Referee).shove(seat) } if seat == ROBOT && @sync.mine?
  end

  def fixed_update(dt)
    return unless @sync.mine?

    wish = seat == ROBOT ? toward_a_gem : steering
    # There is little grip in the air, so a shove carries.
    @velocity = @velocity.lerp(wish * SPEED, (character.grounded? ? 8 : 1.5) * dt)
    character.move(@velocity)
    transform.look_at(transform.position + wish) if wish.length > 0.1
    shove if seat != ROBOT && Input.action_pressed?(:shove)
  end

  private

  def steering = Vector3[Input.axis(:horizontal), 0, -Input.axis(:vertical)].clamped

  def toward_a_gem
    ways = find_all("gem").map { |gem| (gem.transform.position - transform.position).flat }
    (ways.min_by(&:length) || Vector3.zero).normalized * 0.45
  end

  def shove
    return if Time.elapsed < @rested_at

    @rested_at = Time.elapsed + REST
    Network.emit(:shove, to: :host)
  end

  def fly_from(point)
    return unless @sync.mine?

    @velocity = (transform.position - point).flat.normalized * 14
    character.jump(7)
  end
end
