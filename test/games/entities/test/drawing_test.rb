require_relative "entities_case"

# The window shows the canvas at twice its size. quarters.bmp is red and green above blue and transparent.
class DrawingTest < EntitiesCase
  BLACK = [0, 0, 0].freeze
  RED = [255, 0, 0].freeze
  GREEN = [0, 255, 0].freeze
  BLUE = [0, 0, 255].freeze

  def test_sprites_go_by_z_then_by_age_and_under_the_ui
    older = square(0, 0, :red)
    square(4, 0, :lime)
    square(8, 0, :blue).position.z = -1
    system_doing { |_, _| UI.rect(x: 0, y: 0, width: 2, height: 2, color: :blue) }
    step

    assert_equal [BLUE, RED, GREEN, GREEN, BLUE], [1, 3, 5, 9, 13].map { color_at(_1, 1) }
    older.position.z = 1
    step

    assert_equal RED, color_at(5, 1)
  end

  def test_tint_alpha_and_hiding
    square(0, 0, [255, 0, 0, 128])
    square(8, 0, :yellow).tint = :aqua
    square(16, 0, :red).visible = false

    assert_in_delta 128, color_at(1, 1).first, 1
    assert_equal [GREEN, BLACK], [color_at(9, 1), color_at(17, 1)]
  end

  def test_a_sprite_is_drawn_from_its_top_left_unless_it_has_a_rotation
    entity = quarters(20, 20)

    assert_equal [RED, GREEN, BLUE, BLACK], corners(20, 20)
    entity.add(RotationComponent.new(angle: 90))
    step

    assert_equal [BLUE, RED, BLACK, GREEN], corners(16, 16)
  end

  def test_scale_stretches_and_mirrors
    quarters(20, 0, ScaleComponent.new(scale_x: -2, scale_y: 2))

    assert_equal [GREEN, RED, BLUE], [color_at(5, 1), color_at(19, 7), color_at(19, 15)]
  end

  def test_the_camera_scrolls_only_what_is_scrollable
    square(100, 50, :red).add(ScrollableComponent.new)
    square(0, 0, :blue)
    at(80, 40, CameraComponent.new)
    at(0, 0, CameraComponent.new)
    corner = nil
    Scene.add_system(System.new).define_singleton_method(:draw) { |_, scrollable| corner = scrollable }
    step

    assert_equal [BLACK, RED, BLUE], [color_at(19, 10), color_at(20, 10), color_at(0, 0)]
    assert_equal Vector3[80, 40, 0], corner
  end

  def test_the_sprite_property_gives_a_drawable_that_moves_it
    load_scene "yard"
    drawable, = find!("Sign").drawables
    drawable.transform.x += 10

    assert_equal :sprite, drawable.kind
    assert_equal [RED, GREEN, BLUE, BLACK], corners(18, 8)
    drawable.transform.rotation = [0, 0, 90]
    step

    assert_equal [BLUE, RED, BLACK, GREEN], corners(10, 8)
    assert_match "nope.png", assert_raises(Error) { Scene.create("Lost", sprite: "nope.png") }.message
    assert_nil find("Lost")
  end

  def test_text_is_drawn_and_follows_its_lambda
    at(32, 24, TextComponent.new(text: "█", font_size: 16, rel_x: 0.5, rel_y: 0.5), ColorComponent.new(color: :red))
    at(0, 0, TextComponent.new(text_lambda: -> { Time.frame }, font_size: 6))
    step 2

    assert_equal %w[█ 2], screen_text
    assert_equal [RED, RED, BLACK], [color_at(29, 20), color_at(34, 27), color_at(42, 24)]
  end

  def test_a_failing_lambda_or_a_missing_font_is_named
    at(0, 0, TextComponent.new(text_lambda: ->(entity) { entity.health.points })).name = "Score"

    assert_reported(/text_lambda of "Score" failed/) { step 2 }
    assert_match "nope", assert_raises(Error) { TextComponent.new(font: "nope") }.message
  end

  private

  def square(x, y, color) = at(x, y, SpriteComponent.new(sprite: "images/white.bmp"), ColorComponent.new(color:))
  def quarters(x, y, *more) = at(x, y, SpriteComponent.new(sprite: "images/quarters.bmp"), *more)
  def color_at(x, y) = pixel(2 * x, 2 * y)
  def corners(x, y) = [[0, 0], [7, 0], [0, 7], [7, 7]].map { |dx, dy| color_at(x + dx, y + dy) }
end
