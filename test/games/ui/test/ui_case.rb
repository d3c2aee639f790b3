# The canvas is 160 by 100. The window shows it at twice the size, with 40 spare pixels on either side.
class UICase < GameTest
  BACKGROUND = [16, 32, 48].freeze
  RED = [255, 0, 0].freeze
  LIME = [0, 255, 0].freeze
  BLUE = [0, 0, 255].freeze
  WHITE = [255, 255, 255].freeze

  # Runs the block in every frame from now on, and steps once.
  def draw(&drawing)
    Game.state[:drawing] = drawing
    step
  end

  def color_at(x, y) = pixel(40 + (2 * x).to_i, (2 * y).to_i)

  def assert_near(expected, actual, within: 1)
    assert expected.zip(actual).all? { |a, b| (a - b).abs <= within }, "Expected #{actual} to be near #{expected}"
  end
end
