# Works out who hurts whom. Whatever is killed gets a DeathComponent, for DeathSystem to deal with.
class HitSystem < System
  WOUNDED = [255, 170, 150]

  def update(entities, _messages)
    entities.select_with(:shot).each do |shot|
      victims = shot.collision.with(:shield) + shot.collision.with(shot.shot.target).select { in_play?(_1) }.first(1)
      next if victims.empty?

      victims.each { |victim| hurt(victim) }
      entities.merge(Make.sparks(shot.position, Art::ICE, 3))
      shot.destroy
    end
    entities.select_with(:dive).each { |bug| ram(bug) }
  end

  private

  def in_play?(entity) = entity.position.y > 0 && !entity.death && entity.state&.state != :dead

  def ram(bug)
    bug.collision.with(:shield).each { |block| kill(block) }
    ship = bug.collision.with(:player).find { in_play?(_1) } or return
    kill(bug)
    hurt(ship)
  end

  def hurt(victim)
    if victim.player
      kill(victim) unless victim.state.state == :safe
    elsif (victim.health.points -= 1) <= 0
      kill(victim)
    elsif victim.shield
      victim.sprite.sprite = Art::SHIELD[-victim.health.points]
    else
      victim.color.color = WOUNDED if victim.health.points <= victim.bug.species.health / 3
      Audio.play :hit
    end
  end

  def kill(entity)
    entity.add(DeathComponent.new) unless entity.death
  end
end
