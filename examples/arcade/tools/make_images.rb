# Draws everything in images/. Run it with `ruby tools/make_images.rb`.
require_relative "picture"

PALETTE = { "w" => 0xffffff, "s" => 0xa9b8dc, "d" => 0x46507e, "c" => 0x7df0ff, "b" => 0x2f8fe8, "r" => 0xee3a5c,
            "m" => 0x861f4c, "o" => 0xff9135, "y" => 0xffe45e, "p" => 0xff9be4, "v" => 0xb357ec, "u" => 0x602ba6,
            "l" => 0xc9ff8a, "g" => 0x4fd46b, "e" => 0x1b8060 }
LETTERS = { "N" => "#...# ##..# ##..# #.#.# #..## #..## #...#", "I" => "##### ..#.. ..#.. ..#.. ..#.. ..#.. #####",
            "G" => ".#### #.... #.... #..## #...# #...# .###.", "H" => "#...# #...# #...# ##### #...# #...# #...#",
            "T" => "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..", "S" => ".#### #.... #.... .###. ....# ....# ####.",
            "W" => "#...# #...# #...# #.#.# #.#.# ##.## #...#", "A" => ".###. #...# #...# ##### #...# #...# #...#",
            "R" => "####. #...# #...# ####. #.#.. #..#. #...#", "M" => "#...# ##.## #.#.# #.#.# #...# #...# #...#" }
DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map { |step| step / 16.0 }
FIRE = PALETTE.values_at("m", "r", "o", "y", "w")
NIGHT = [0x06061a, 0x0b0a26, 0x130e35, 0x1f1345, 0x2f1853, 0x451d5e]
PLANET = [0x080c24, 0x0b1835, 0x0f2a4c, 0x164769, 0x2a7c96, 0x7fd6d8]

# Picks from a list of colours by an amount from 0 to 1, in a pattern where it falls between two.
def shade(colors, amount, x, y)
  colors[((amount * (colors.size - 1)) + DITHER[(y % 4 * 4) + (x % 4)]).floor.clamp(0, colors.size - 1)]
end

# Smooth bumps from about -1 to 1.
def clouds(x, y) = (1..4).sum { |n| Math.sin((x * n) + (2 * Math.sin((y * n * 0.9) + n)) + (n * n)) / n } / 1.6

# sprites.txt has the left half of each frame, with a letter of the palette for each pixel.
sprites = File.read(File.join(__dir__, "sprites.txt")).split("\n\n").to_h do |drawing|
  name, *lines = drawing.lines(chomp: true)
  [name, lines.map(&:split).transpose.map { |rows| Picture.new(rows.map { (_1 + _1.reverse).chars.map(&PALETTE) }) }]
end
sprites.each { |name, frames| Picture.sheet(frames).save(name) }

Picture.sheet(Array.new(6) do |frame|
  Picture.paint(24, 24) do |x, y|
    distance = Math.hypot(x - 11.5, y - 11.5) + (1.8 * clouds(x / 2.5, y / 2.5))
    heat = 1.15 - (frame * 0.17) - ((distance - (frame * 2)).abs / 6.5)
    shade(FIRE, heat, x, y) if heat > 0.15
  end
end).save("explosion")

Picture.sheet(sprites["ship"].zip([1.8, 1.3]).map do |ship, glow|
  Picture.paint(28, 28) do |x, y|
    ring = 1 - ((Math.hypot(x - 13.5, y - 14.5) - 12).abs / glow)
    ship[x - 6, y - 6] || shade([nil, PALETTE["b"], PALETTE["c"]], ring, x, y)
  end
end).save("ship_in_bubble")

Picture.paint(320, 240) do |x, y|
  depth = 420 - Math.hypot(x - 160, y - 640)
  next shade(PLANET, Math.exp(-depth / 3) + (0.2 * clouds(x / 17.0, (y + depth) / 6.0)) + 0.12, x, y) if depth > 0

  band = Math.exp(-(((y - 170 + (x * 0.45)) / 65)**2))
  shade(NIGHT, (band * (0.45 + (0.35 * clouds(x / 45.0, y / 30.0)))) + (0.5 * Math.exp(depth / 12)), x, y)
end.save("sky")

Picture.sheet([0x4a4a86, 0x8f9bd0, 0xdfe8ff].map do |color|
  Picture.paint(1, 2) { |_, y| color if y == 0 || color == 0xdfe8ff }
end).save("stars")

letters = Picture.paint(184, 76) do |x, y|
  word = %w[NIGHT SWARM][y / 38]
  letter, across = (x - 8 + (y % 38 / 5)).divmod(35)
  rows = LETTERS[word[letter]].split if letter.between?(0, 4)
  row = rows && rows[y % 38 / 5]
  next unless row && [across, across - 2].any? { |pixel| pixel >= 0 && row[pixel / 6] == "#" }

  shade(y < 38 ? PALETTE.values_at("b", "c", "w") : FIRE.drop(1), 1 - (y % 38 / 35.0), x, y)
end
Picture.paint(182, 76) { |x, y| letters[x, y] || (PALETTE["u"] if letters[x - 1, y - 2]) }.save("logo")
