require_relative "picture_case"

class CameraTest < PictureCase
  def setup
    @hero = Scene.create("Hero", shape: :cube, position: [3, 0, 0], color: :red)
  end

  def test_asking_for_the_camera_makes_one_without_changing_the_picture
    before = Camera.world_to_screen([3.4, 0.3, 0])
    assert_nil find("Camera")
    assert_equal Camera.main, find("Camera")
    before.zip(Camera.world_to_screen([3.4, 0.3, 0])) { |a, b| assert_in_delta a, b }
  end

  def test_it_looks_forward_however_it_and_its_parent_are_scaled
    [[2, 0.6, 4], [1, 1, -1], [-1, 3, 1]].each do |scale|
      Camera.main = Scene.create("Eye", parent: Scene.create("Car", scale:), scale:)
      Camera.main.transform.position = [1, 3, 8]
      Camera.main.transform.look_at(@hero)
      assert_equal [80, 60], Camera.world_to_screen(@hero.transform.position)&.map(&:round), scale
    end
  end

  def test_following_jumps_into_place_then_trails
    Camera.follow(@hero, offset: [0, 2, 6])
    assert_place [3, 2, 6], Camera.main
    @hero.transform.x = 13
    step
    assert_includes 3.1..6, Camera.main.transform.x
    step 120
    assert_place [13, 2, 6], Camera.main
    red, green, = pixel(80, 60)
    assert_operator red, :>, green + 100
  end

  def test_following_can_turn_with_the_target_and_aim_above_it
    @hero.transform.rotation = [0, 90, 0]
    Camera.follow(@hero, offset: [0, 2, 6], aim: [0, 2, 0], turn: true)
    assert_place [9, 2, 0], Camera.main
    assert_in_delta(-1, Camera.main.transform.forward.x)
  end

  def test_following_nil_stops
    Camera.follow(@hero, offset: [0, 2, 6])
    Camera.follow(nil)
    @hero.transform.x = 13
    step
    assert_place [3, 2, 6], Camera.main
  end

  def test_a_cut_to_another_camera_leaves_that_one_still
    Camera.follow(@hero, offset: [0, 2, 6], lag: 0)
    chaser = Camera.main
    Camera.main = Scene.create("Watcher", position: [0, 9, 9])
    @hero.transform.x = 13
    step
    assert_place [0, 9, 9], Camera.main
    Camera.main = nil
    assert_equal chaser, Camera.main
    assert_place [13, 2, 6], chaser
  end

  def test_following_outlives_the_camera_and_ends_with_the_target
    Camera.follow(@hero, offset: [0, 2, 6], lag: 0)
    Camera.main.destroy
    @hero.transform.x = 13
    step 2
    @hero.destroy
    step 2
    assert_place [13, 2, 6], Camera.main
    assert_raises(DestroyedError) { Camera.follow(@hero) }
  end

  def test_screen_rays_and_points_follow_the_field_of_view
    look from: [0, 0, 10]
    Camera.fov = 90
    origin, direction = Camera.screen_ray(80, 0)
    assert_equal 90, Camera.fov
    assert origin.approx?([0, 0, 10])
    assert direction.approx?(Vector3[0, 1, -1].normalized)
    assert_equal [98, 60], Camera.world_to_screen(@hero).map(&:round)
    assert_nil Camera.world_to_screen([0, 0, 11])
  end

  def test_a_shake_moves_the_picture_for_its_duration
    look from: [3, 0, 5], at: @hero
    still = middle_row
    Camera.shake(1, 0.2)
    step
    refute_equal still, middle_row
    step 12
    assert_equal still, middle_row
  end

  def test_bad_values_are_refused
    assert_match(/between 0 and 180/, assert_raises(ArgumentError) { Camera.fov = 180 }.message)
    assert_match(/cannot follow itself/, assert_raises(ArgumentError) { Camera.follow(Camera.main) }.message)
    assert_raises(ArgumentError) { Camera.follow(@hero, lag: -1) }
    assert_raises(ArgumentError) { Camera.shake(strength: Float::NAN) }
    assert_raises(ArgumentError) { Camera.fog = { near: 5, far: 5 } }
    assert_raises(ArgumentError) { Camera.fog = 5..5 }
  end

  private

  def middle_row = (0...160).map { |x| pixel(x, 60) }

  def assert_place(expected, object)
    assert_in_delta 0, object.transform.position.distance_to(expected), 0.001, object.transform.position.inspect
  end
end
