# ARGV: how many sprites, and how many frames to time. Prints the frames a second.
class MainScene < SceneScript
  WARM_UP = 20

  def setup
    count, @frames = ARGV.map(&:to_i)
    dot = Image.load("images/dot.png")
    count.times do
      entities.add(Entity.new(PositionComponent.new(x: rand(200.0..1080.0), y: rand(200.0..520.0)),
                              VelocityComponent.new(x: rand(-20.0..20.0), y: rand(-20.0..20.0)),
                              SpriteComponent.new(sprite: dot)))
    end
    add_system VelocitySystem.new
  end

  def update(_dt)
    @started = Time.now if Time.frame == WARM_UP
    return unless Time.frame == WARM_UP + @frames

    puts @frames / (Time.now - @started)
    Game.quit
  end
end
