# Reads the real renderer's picture at places in the world.
class PictureCase < GameTest
  private

  def color_at(place) = pixel(*Camera.world_to_screen(place).map(&:floor))

  def brightness_at(place) = color_at(place).sum / 3.0

  def assert_color(expected, actual, within: 2)
    assert expected.zip(actual).all? { |a, b| (a - b).abs <= within }, "expected #{expected}, but saw #{actual}"
  end

  def look(from:, at: Vector3.zero)
    Camera.main.transform.position = from
    Camera.main.transform.look_at(at)
  end

  def create_ground(size = 100) = Scene.create("Ground", shape: :plane, scale: [size, 1, size])
end
