# Flies diving bugs at the ship. One that misses comes in again from the top, and takes its place.
class DiveSystem < System
  TURN_RATE = 190
  # Below this a bug no longer steers, so that it can be dodged.
  COMMITTED = 140

  def update(entities, _messages)
    ship = entities.find_with(:player).position
    swarm = entities.find_with(:formation)
    entities.select_with(:dive).each do |bug|
      distance = bug.bug.species.dive_speed * Math.sqrt(swarm.formation.pace) * dt
      bug.dive.returning ? go_home(bug, swarm, distance) : swoop(bug, ship, distance)
    end
  end

  private

  def swoop(bug, ship, distance)
    dive = bug.dive
    position = bug.position
    if position.y < COMMITTED
      dive.heading = Steer.turn(dive.heading, Steer.angle(position, ship.x, ship.y).clamp(45, 135), TURN_RATE * dt)
    end
    Steer.advance(position, dive.heading, distance)
    bug.rotation.angle = dive.heading - 90
    return if position.y < @wrapper.screen_height + 16

    position.y = -16
    bug.rotation.angle = 0
    dive.returning = true
  end

  def go_home(bug, swarm, distance)
    x = swarm.position.x + bug.bug.slot[:x]
    y = swarm.position.y + bug.bug.slot[:y]
    Steer.advance(bug.position, Steer.angle(bug.position, x, y), distance)
    return if Math.hypot(x - bug.position.x, y - bug.position.y) > distance

    bug.delete(bug.dive)
    swarm.position_aggregator.entities[bug] = bug.bug.slot
  end
end
