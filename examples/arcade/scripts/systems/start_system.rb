# Waits for the player to begin a game.
class StartSystem < System
  def update(_entities, _messages)
    Game.load_scene(:play) if Input.action_pressed?(:start)
  end
end
