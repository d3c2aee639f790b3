# Keeps the ship on the screen, fires its guns, and brings it back after a death.
class PlayerSystem < System
  def update(entities, messages)
    ship = entities.find_with(:player)
    ship.position.x = ship.position.x.clamp(10, @wrapper.screen_width - 10)
    process(messages, :fire) { |message| fire(entities, message[:sender]) }
    return if ship.timer.value > 0

    case ship.state.state
    when :safe then ship.state.state = :alive
    when :dead then ship.player.lives > 0 ? revive(ship) : end_game(ship)
    end
  end

  private

  def fire(entities, ship)
    guns = ship.player.guns
    guns.times { |gun| entities.add(Make.laser(ship.position, -90 + ((gun - ((guns - 1) / 2.0)) * 6))) }
    Audio.play :laser, pitch: rand(0.95..1.05)
  end

  def revive(ship)
    ship.add(Make.controls)
    ship.position.x = @wrapper.screen_width / 2
    ship.state.state = :safe
    ship.timer.value = 25
  end

  def end_game(ship)
    Game.state[:score] = ship.player.score
    Game.load_scene(:game_over)
  end
end
