# Brings stars that sink behind the planet back to the top.
class StarSystem < System
  HORIZON = 222

  def update(entities, _messages)
    entities.select_with(:star).each { |star| star.position.y %= HORIZON }
  end
end
