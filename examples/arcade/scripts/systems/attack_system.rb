# Now and then picks a bug to spit, or to dive at the ship. Later waves do both more often.
class AttackSystem < System
  # The seconds between attacks in the first wave.
  WAITS = { spit: 1.1, dive: 3.0, queen: 2.4 }

  def initialize
    super
    @waits = WAITS.dup
  end

  def update(entities, _messages)
    swarm = entities.find_with(:formation)
    ship = entities.find_with(:player)
    return if !swarm.formation.arrived? || ship.state.state == :dead

    pace = swarm.formation.pace
    queens, bugs = entities.select(with: :bug, without: :dive).partition { _1.bug.species == Species::QUEEN }
    spit(entities, bugs.sample, ship, pace) if due?(:spit, pace)
    spit(entities, queens.first, ship, pace) if due?(:queen, pace)
    dive(bugs.select { _1.bug.species.dive_speed }.sample, swarm) if due?(:dive, pace)
  end

  private

  def due?(attack, pace)
    return false if (@waits[attack] -= dt * pace) > 0

    @waits[attack] = WAITS[attack] * rand(0.6..1.4)
    true
  end

  # A fan of shots, roughly at the ship.
  def spit(entities, bug, ship, pace)
    return unless bug

    aim = Steer.angle(bug.position, ship.position.x, ship.position.y).clamp(65, 115)
    shots = bug.bug.species.shots
    shots.times { |shot| entities.add(Make.venom(bug.position, aim + ((shot - (shots / 2)) * 16), 55 + (20 * pace))) }
    Audio.play :spit
  end

  # It sets off up and outward, so that it swoops.
  def dive(bug, swarm)
    return unless bug

    swarm.position_aggregator.entities.delete(bug)
    bug.add(DiveComponent.new(heading: bug.bug.slot[:x] < 0 ? -130 : -50))
    Audio.play :dive
  end
end
