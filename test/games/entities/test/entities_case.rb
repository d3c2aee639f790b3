class EntitiesCase < GameTest
  private

  def at(x, y, *components) = Scene.entities.add(Entity.new(PositionComponent.new(x:, y:), *components))
  def place_of(entity) = [entity.position.x, entity.position.y]

  # Adds a system whose update is the block.
  def system_doing(&) = Scene.add_system(Class.new(System) { define_method(:update, &) })
end
