# frozen_string_literal: true

class MainScene < SceneScript
  def setup
    walker = Scene.create("Walker", position: [Save.get(:start, 0), ARGV.join.bytesize, 0])
    Scene.create("Hat", parent: walker, tag: "hat")
    walker.add_component(Walker)
  end
end
