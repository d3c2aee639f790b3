# The game's pictures, cut into frames.
module Art
  # A sheet as a list of frames for an AnimationComponent.
  def self.animation(name, width, height, duration)
    Image.tiles("images/#{name}.png", width, height).map { |sprite| { sprite:, duration: } }
  end

  SHIP = animation(:ship, 16, 16, 70)
  SHIP_IN_BUBBLE = animation(:ship_in_bubble, 28, 28, 70)
  EXPLOSION = animation(:explosion, 24, 24, 55)
  VENOM = animation(:venom, 6, 6, 90)

  LASER = Image.load("images/laser.png")
  SPARK = Image.load("images/spark.png")
  STARS = Image.tiles("images/stars.png", 1, 2)
  # From whole to nearly gone.
  SHIELD = Image.tiles("images/shield.png", 4, 4)
  PICKUPS = %i[gun bubble life].zip(Image.tiles("images/pickups.png", 12, 12)).to_h

  GOLD = "#ffe45e"
  ICE = "#7df0ff"
  MIST = "#a9b8dc"
end
