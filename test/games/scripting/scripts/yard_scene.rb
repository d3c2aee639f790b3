class YardScene < SceneScript
  def setup
    Scene.create("Early", script: "witness")
    Scene.create("Late").add_component(Witness)
    Journal << "setup ends"
  end

  def on_destroy = Journal << "yard ends"
end
