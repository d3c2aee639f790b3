# The level that is measured.
class BigScene < SceneScript
  def setup = Scene.create("Meter").add_component(Meter)
end
