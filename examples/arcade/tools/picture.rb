require "zlib"

# Pixels that can be saved as a PNG. A colour is 0xRRGGBB, and nil is transparent.
class Picture
  attr_reader :rows

  def self.paint(width, height) = new(Array.new(height) { |y| Array.new(width) { |x| yield x, y } })

  # A sprite sheet, from left to right.
  def self.sheet(pictures) = new(pictures.map(&:rows).transpose.map(&:flatten))

  def initialize(rows)
    @rows = rows
  end

  def width = rows.first.size
  def height = rows.size
  def [](x, y) = (rows[y][x] if x.between?(0, width - 1) && y.between?(0, height - 1))

  def save(name)
    pixels = rows.map { |row| [0, *row.map { |color| color ? (color << 8) | 0xff : 0 }].pack("CN*") }.join
    chunks = { "IHDR" => [width, height, 8, 6, 0, 0, 0].pack("NNC5"), "IDAT" => Zlib.deflate(pixels, 9), "IEND" => "" }
    body = chunks.map { |kind, data| [data.bytesize, kind, data, Zlib.crc32(kind + data)].pack("Na4a*N") }.join
    File.binwrite(File.join(__dir__, "../images/#{name}.png"), "\x89PNG\r\n\x1a\n".b + body)
  end
end
