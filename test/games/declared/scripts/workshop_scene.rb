class WorkshopScene < SceneScript
  def setup = Scene.create("Bench", script: "switch").use_script(:fan)
end
