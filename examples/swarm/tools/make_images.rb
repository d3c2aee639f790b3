# Writes the pictures in images/. They are white, so that a tint gives them their colour.
require "zlib"

# A round glow that fades toward its edge.
def save_glow(name, size)
  radius = size / 2.0
  rows = Array.new(size) do |y|
    pixels = Array.new(size) do |x|
      distance = Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius
      [255, 255, 255, (255 * yield((1 - distance).clamp(0, 1))).round]
    end
    [0, *pixels.flatten].pack("C*")
  end
  chunks = { "IHDR" => [size, size, 8, 6, 0, 0, 0].pack("NNC5"), "IDAT" => Zlib.deflate(rows.join), "IEND" => "" }
  body = chunks.map { |kind, data| [data.bytesize, kind, data, Zlib.crc32(kind + data)].pack("Na4a*N") }.join
  File.binwrite(File.join(__dir__, "../images/#{name}.png"), "\x89PNG\r\n\x1a\n".b + body)
end

save_glow("firefly", 3) { |nearness| nearness }
save_glow("lantern", 160) { |nearness| [1.5 * (nearness**4), 1].min }
