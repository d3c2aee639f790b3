# Glides the formation in from above, then sways it from side to side as it creeps down.
class FormationSystem < System
  def update(entities, _messages)
    entities.select_with(:formation).each do |entity|
      age = entity.formation.age += dt
      entity.position.x = 160 + (Math.sin(age * 0.7) * 56)
      entity.position.y = [34 + age, 100].min - (200 * Math.exp(-1.8 * age))
    end
  end
end
