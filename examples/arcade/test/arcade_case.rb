# What the tests have in common. Each plays the same game every time.
class ArcadeCase < GameTest
  def setup
    srand 1
    load_scene :play
    step
  end

  private

  def ship = Scene.entities.find_with(:player)
  def all(*components) = Scene.entities.select_with(*components)
  def wave = Scene.entities.find_with(:formation).formation.wave

  # Something falls on the ship from just above it.
  def above_ship = PositionComponent.new(x: ship.position.x, y: ship.position.y - 16)
  def spit_at_ship = Scene.entities.add(Make.venom(above_ship, 90, 120))
end
