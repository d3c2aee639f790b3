# A kind of bug. `shots` is how many it spits at once, and `dive_speed` is nil for one that keeps its place.
class Species
  attr_reader :name, :frames, :size, :health, :score, :color, :shots, :dive_speed

  def initialize(name, score:, color:, size: [16, 16], health: 1, shots: 1, dive_speed: nil)
    @name = name
    @frames = Art.animation(name, *size, 220)
    @size = size
    @health = health
    @score = score
    @color = color
    @shots = shots
    @dive_speed = dive_speed
  end

  MOTH = new(:moth, score: 50, color: "#ff9be4", dive_speed: 80)
  WASP = new(:wasp, score: 100, color: "#ffe45e", dive_speed: 120)
  BEETLE = new(:beetle, score: 150, color: "#4fd46b", health: 3, shots: 2)
  QUEEN = new(:queen, score: 2000, color: "#ff9135", size: [32, 22], health: 30, shots: 5)

  BY_LETTER = { "m" => MOTH, "w" => WASP, "b" => BEETLE, "Q" => QUEEN }
end
