require_relative "picture_case"

class LightingTest < PictureCase
  def test_a_level_without_meshes_is_black
    step
    assert_equal [0, 0, 0], pixel(80, 60)
  end

  def test_a_bare_model_of_any_size_is_framed_and_lit_under_a_sky
    [0.01, 2000].each do |size|
      load_scene("main")
      Scene.create("Box", shape: :cube, position: [500, 0, 0], scale: [size] * 3, color: :orange)
      step
      assert_color [220, 143, 20], pixel(80, 60), within: 30
      red, _, blue = pixel(2, 2)
      assert_operator blue, :>, red + 20
    end
  end

  def test_the_sun_casts_shadows_near_and_far
    load_scene("materials")
    find!("Sun").transform.rotation = [-90, 0, 0]
    Camera.main = Scene.create("Eye", position: [100, 5, 0], rotation: [-20, 0, 0])
    Camera.fov = 60
    create_ground(1000)
    [8, 25, 70].each do |z|
      Scene.create("Cloud", shape: :cube, position: [100, 200, -z], scale: [z / 4.0, 1, z / 2.0])
      step
      assert_operator brightness_at([100, 0, -z]), :<, brightness_at([100 + (z / 3.0), 0, -z]) - 50
    end
  end

  def test_open_ground_does_not_shade_itself
    load_scene("materials")
    Camera.main = Scene.create("Eye", position: [100, 3, -50], rotation: [-40, 0, 0])
    create_ground(1000)
    [-8, -45].each do |elevation|
      find!("Sun").transform.rotation = [elevation, 30, 0]
      step
      (10...120).step(10) do |y|
        row = (0...160).map { |x| pixel(x, y).first }
        assert_operator row.each_cons(2).map { |a, b| (a - b).abs }.max, :<=, 1
      end
    end
  end

  # Cycles, in the Standard view, shows a white floor 7 m under a 1000 W lamp as 196.
  def test_a_lamp_is_as_bright_as_in_blender
    load_scene("lamps")
    create_ground
    assert_in_delta 54_351, find!("Bulb").light.intensity
    assert_color [196, 196, 196], color_at([0, 0, 0]), within: 6
    assert_operator brightness_at([-8, 0, 0]), :<, 130
  end

  def test_a_spot_lights_only_its_cone_in_its_color
    load_scene("lamps")
    create_ground
    find!("Bulb").light.intensity = 0
    find!("Spot").light.color = :red
    assert_equal [255, 0, 0, 255], find!("Spot").light.color
    assert_color [190, 52, 58], color_at([6, 0, 0]), within: 10
    assert_color [50, 52, 58], color_at([3, 0, 0]), within: 10
  end

  def test_a_light_belongs_to_its_object
    load_scene("lamps")
    assert_nil find!("Camera").light
    light = find!("Bulb").light
    assert_raises(ArgumentError) { light.intensity = -1 }
    find!("Bulb").destroy
    step
    assert_raises(DestroyedError) { light.intensity }
  end

  def test_a_zero_scale_spoils_nothing_else
    box = Scene.create("Box", shape: :cube, color: :red)
    before = color_at(box)
    Scene.create("Dot", shape: :sphere, position: [0, 0.7, 0], scale: [0, 0, 0])
    step
    assert_color before, color_at(box)
  end
end
