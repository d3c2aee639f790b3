# frozen_string_literal: true

class SecondScene < SceneScript
  def setup
    Scene.create("Flag", shape: :cube, prefab: true)
    Network.on(:greeting) { |text| Game.state[:greeting] = text }
    return unless Network.host?

    Network.spawn("Flag", position: [1, 2, 3])
    Network.emit(:greeting, "welcome to the second level")
  end
end
