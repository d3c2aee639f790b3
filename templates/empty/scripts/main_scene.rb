# Sets up the level "main". Its objects are in scene.json, which `carmine edit` changes.
class MainScene < SceneScript
  def setup
    Camera.follow(find!("Player"), offset: [0, 5, 9])
  end
end
