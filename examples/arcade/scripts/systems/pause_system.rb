# Pauses the game, which stops every system but this one.
class PauseSystem < System
  def initialize
    super
    self.allow_pause = false
  end

  def update(_entities, _messages)
    return unless Input.action_pressed?(:pause)

    Game.paused? ? Game.resume : Game.pause
    Audio.music_volume = Game.paused? ? 0.3 : 1
  end

  def draw(_entities, _scroll)
    return unless Game.paused?

    UI.rect(x: 0, y: 0, width: UI.width, height: UI.height, color: [6, 6, 26, 170])
    UI.text("PAUSED", x: UI.width / 2, y: UI.height / 2, size: 22, align: :center, valign: :middle)
  end
end
