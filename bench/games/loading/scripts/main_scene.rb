# An empty level to measure from.
class MainScene < SceneScript
  def setup
    Scene.create("Meter", body: :static).add_component(Meter) # with a body, so that starting Jolt is not counted
  end
end
