# Sets up the level "main". A scene.glb from Blender, beside game.json, joins what is made here.
class MainScene < SceneScript
  def setup
    Scene.create("Ground", shape: :cube, position: [0, -0.5, 0], scale: [20, 1, 20], body: :static, color: :olivedrab)
    Scene.create("Crate", shape: :cube, position: [-3, 0.5, -2], body: :dynamic, mass: 10, color: :peru)
    player = Scene.create("Player", shape: :capsule, position: [0, 1, 0], body: :character, color: :crimson)
    player.add_component(Player, speed: 6.0)
    Camera.follow(player, offset: [0, 5, 9])
  end
end
