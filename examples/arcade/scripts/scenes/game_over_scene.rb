# Shows the score that PlayerSystem left in Game.state, and saves it if it is the best so far.
class GameOverScene < SceneScript
  def setup
    score = Game.state.fetch(:score, 0)
    best = Save.get(:high_score, 0)
    Save[:high_score] = score if score > best

    entities.merge(Make.sky)
    entities.add(Make.label("GAME OVER", y: 76, size: 28, color: "#ee3a5c"),
                 Make.label("SCORE  #{score}", y: 116, size: 14),
                 Make.label(score > best ? "NEW HIGH SCORE!" : "HIGH SCORE  #{best}", y: 136, color: Art::GOLD))
    add_system VelocitySystem.new, StarSystem.new
    Audio.stop_music fade: 0.3
    Audio.play :game_over

    # A player who is still hammering the fire key gets to see the score.
    after(1.5) do
      entities.add(Make.label("Press Space to play again", y: 180, size: 10))
      add_system StartSystem.new
      Audio.music :title, fade: 3, volume: 0.35
    end
  end
end
