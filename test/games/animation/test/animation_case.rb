# The models come from test/fixtures/animation/make.rb. "Crawl" and "Rise" move the joint Base by 1 m a frame.
class AnimationCase < GameTest
  private

  def animator = find!("Worm").animator
  def family(object) = [object, *object.children.flat_map { family(_1) }]
  def part(object, name) = family(object).find { _1.name == name }
  def red?(x, y) = pixel(*Camera.world_to_screen([x, y, 0]).map(&:floor)).first > 200

  def assert_at(expected, object, within: 1e-4)
    actual = (object.is_a?(String) ? find!(object) : object).transform.position
    assert actual.distance_to(expected) < within, "expected #{expected}, not #{actual.to_a}"
  end
end
