class MainScene < SceneScript
  def setup
    Scene.create("Counter").add_component(JumpCounter)
  end
end
