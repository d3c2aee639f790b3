class KitCase < GameTest
  private

  def put(*components, x: 0, y: 0) = Scene.entities.add(Entity.new(PositionComponent.new(x:, y:), *components))
  def place_of(entity) = [entity.position.x, entity.position.y]

  # Gives what the block gives after each of some frames.
  def watch(frames) = Array.new(frames) { step || yield }
end
