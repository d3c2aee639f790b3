# The title screen.
class MainScene < SceneScript
  def setup
    entities.merge(Make.sky)
    entities.add(Make.thing(160, 62, sprite: Image.load("images/logo.png")),
                 Make.label("HIGH SCORE  #{Save.get(:high_score, 0)}", y: 12, size: 8, color: Art::GOLD),
                 Make.label("Press Space to start", y: 180, size: 12),
                 Make.label("← → move      Space fire      Esc pause", y: 200, size: 7, color: Art::MIST))
    show_bugs
    add_system VelocitySystem.new, StarSystem.new, AnimationSystem.new, StartSystem.new
    Audio.music :title, fade: 1, volume: 0.35
  end

  private

  def show_bugs
    Species::BY_LETTER.each_value.with_index do |species, index|
      x = 88 + (index * 48)
      entities.add(Make.thing(x, 130, AnimationComponent.new(frames: species.frames)),
                   Make.label(species.score, x:, y: 150, size: 8, color: species.color))
    end
  end
end
