# Deals with all that has died in this frame: the bangs, the score, the pickups and the lives.
class DeathSystem < System
  PICKUP_CHANCE = 0.07

  def update(entities, messages)
    ship = entities.find_with(:player)
    entities.select_with(:death, :shield).each(&:destroy)
    entities.select_with(:death, :bug).each { |bug| squash(entities, messages, bug, ship.player) }
    wreck(entities, messages, ship) if ship.death
  end

  private

  def squash(entities, messages, bug, player)
    species = bug.bug.species
    queen = species == Species::QUEEN
    award(entities, player, bug.dive ? species.score * 2 : species.score, bug.position)
    entities.add(Make.explosion(bug.position, scale: queen ? 3 : 1), *Make.sparks(bug.position, species.color, 10))
    entities.add(Make.pickup(bug.position, queen ? :life : %i[gun bubble].sample)) if queen || rand < PICKUP_CHANCE
    messages << { message: :shake, strength: queen ? 7 : 1 }
    Audio.play(queen ? :boom : :pop, pitch: rand(0.85..1.15))
    bug.destroy
  end

  def award(entities, player, score, at)
    player.score += score
    entities.add(Make.notice(score, x: at.x, y: at.y - 6, size: 6))
  end

  # The ship stays, unseen and out of control, until its timer runs down.
  def wreck(entities, messages, ship)
    ship.subtract([ship.death, ship.input])
    ship.player.lives -= 1
    ship.player.guns = 1
    ship.state.state = :dead
    ship.timer.value = 15
    entities.add(Make.explosion(ship.position, scale: 2), *Make.sparks(ship.position, :white, 30))
    messages << { message: :shake, strength: 5 }
    Audio.play :boom
  end
end
