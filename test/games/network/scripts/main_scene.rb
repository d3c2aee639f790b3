# frozen_string_literal: true

# Notes all that it hears in Game.state[:log].
class MainScene < SceneScript
  def setup
    Scene.create("Floor", shape: :cube, position: [0, -0.5, 0], scale: [200, 1, 200], body: :static)
    Scene.create("Pawn", shape: :capsule, body: :character, script: "pawn", prefab: true)
    Scene.create("Lift", shape: :cube, position: [0, 9, 0], script: "network_sync")
    Scene.create("Turret", parent: Scene.create("Tank", prefab: true), script: "network_sync")
    Network.on(:note) { |data, from| log [data, from] }
    Network.on_connect { log :connect }
    Network.on_disconnect { |reason| log [:disconnect, reason] }
    Network.on_fail { |reason| log [:fail, reason] }
    Network.on_join { |peer| log [:join, peer] }
    Network.on_leave { |peer| log [:leave, peer] }
  end

  private

  def log(entry) = (Game.state[:log] ||= []) << entry
end
