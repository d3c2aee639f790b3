# Jolts the camera when any system sends { message: :shake, strength: pixels }.
class ShakeSystem < System
  CALMING = 12 # pixels a second

  def initialize
    super
    @strength = 0.0
  end

  def update(entities, messages)
    @strength = [@strength - (CALMING * dt), 0.0].max
    process(messages, :shake) { |message| @strength = [@strength, message[:strength]].max }
    camera = entities.find_with(:camera).position
    camera.x = rand(-1.0..1.0) * @strength
    camera.y = rand(-1.0..1.0) * @strength
  end
end
