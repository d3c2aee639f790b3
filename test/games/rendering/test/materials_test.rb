require_relative "picture_case"

# Squares 1 m across before a pure blue backdrop, with the sun above and to the right. The texture is red and green
# over clear grey and yellow.
class MaterialsTest < PictureCase
  BACKDROP = [0, 0, 255]

  def setup = load_scene("materials")

  def test_unlit_colors_are_exact
    assert_equal [255, 128, 32], color_of("Unlit")
    assert_equal [0, 255, 0], color_of("Painted")
  end

  def test_textures_are_upright_and_srgb
    assert_color [255, 0, 0], color_of("Textured", -0.25, 0.25)
    assert_color [0, 255, 0], color_of("Textured", 0.25, 0.25)
    assert_color [128, 128, 128], color_of("Textured", -0.25, -0.25)
  end

  def test_textures_take_their_uv_set_and_transform
    assert_color [255, 255, 0], color_of("SecondUvs", -0.25, 0.25)
    assert_color [0, 255, 0], color_of("Shifted", -0.25, 0.25)
  end

  def test_fine_black_and_white_stripes_average_to_half_the_light
    [-0.2, 0, 0.13].each { |x| assert_color [188, 188, 188], color_of("Minified", x) }
  end

  def test_alpha_masks_and_blends
    assert_color [255, 0, 0], color_of("Masked", -0.25, 0.25)
    assert_color BACKDROP, color_of("Masked", -0.25, -0.25)
    assert_color [128, 0, 128], color_of("Blended")
  end

  def test_a_tint_multiplies_and_fades
    find!("Unlit").tint = [0, 255, 255]
    find!("Painted").tint = [255, 255, 255, 64]
    assert_color [0, 128, 32], color_of("Unlit")
    assert_color [0, 64, 191], color_of("Painted")
  end

  def test_a_group_passes_its_tint_on_but_a_mesh_does_not
    find!("Unlit").parent = Scene.create("Group", color: :red)
    find!("Backdrop").tint = :black
    find!("Painted").parent = find!("Backdrop")
    assert_color [255, 0, 0], color_of("Unlit")
    assert_color [0, 255, 0], color_of("Painted")
  end

  def test_normal_maps_agree_with_and_without_tangents
    %w[BumpedUp BumpedRight].each do |name|
      assert_operator color_of(name).first, :>, color_of("Plain").first + 8
      assert_color color_of("#{name}WithTangents"), color_of(name)
    end
  end

  def test_a_mirrored_normal_map_leans_the_other_way
    up = color_of("BumpedUp")
    ups = %w[BumpedUp BumpedUpWithTangents]
    rights = %w[BumpedRight BumpedRightWithTangents]
    (ups + rights).each { |name| find!(name).transform.scale = [-1, 1, 1] }
    step
    ups.each { |name| assert_color up, color_of(name) }
    rights.each { |name| assert_operator color_of(name).first, :<, color_of("Plain").first - 30 }
  end

  def test_occlusion_takes_away_the_sky_light_and_emission_needs_none
    find!("Sun").visible = false
    assert_color [0, 0, 0], color_of("Occluded")
    assert_operator color_of("Plain").min, :>, 20
    assert_color [188, 0, 0], color_of("Glowing", -0.25, 0.25)
  end

  def test_metal_mirrors_the_sky_in_its_own_color
    red, green, blue = color_of("Gold")
    assert_operator green, :>, 150
    assert_operator red, :>, blue + 50
  end

  def test_a_map_overrules_the_metallic_factor
    assert_color color_of("Plain"), color_of("MappedToPlain")
  end

  def test_only_a_two_sided_face_is_seen_from_behind
    front = color_of("Plain")
    %w[Plain TwoSided].each { |name| find!(name).transform.rotation = [0, 180, 0] }
    step
    assert_color BACKDROP, color_of("Plain")
    assert_color front, color_of("TwoSided")
  end

  def test_a_mirrored_face_stays_the_right_way_out
    front = color_of("Plain")
    find!("Plain").transform.scale = [-1, 1, 1]
    step
    assert_color front, color_of("Plain")
  end

  def test_points_and_lines_are_drawn_without_faces
    assert_color [255, 255, 255], color_of("Points", 0.5, 0.5)
    assert_operator color_of("Lines", 0, 0.5).first, :>, 100
    %w[Points Lines].each { |name| assert_color BACKDROP, color_of(name) }
  end

  def test_edges_are_smoothed
    square = find!("Painted")
    square.transform.rotation = [0, 0, 10]
    greens = (-8..8).map { |x| color_at(square.transform.position + Vector3[x / 20.0, 0.5, 0])[1] }
    assert greens.any?(30..225), "no pixel of #{greens} is partly covered"
  end

  def test_fog_thickens_with_distance_and_ends_with_the_level
    Camera.fog = { near: 1, far: 5, color: "#804020" }
    assert_color [128, 64, 32], color_of("Plain")
    Camera.fog = { near: 10.1, far: 11, color: "#804020" }
    step
    assert_color [255, 128, 32], color_of("Unlit")
    Camera.fog = 5
    load_scene("materials")
    assert_color [255, 128, 32], color_of("Unlit")
  end

  private

  def color_of(name, x = 0, y = 0) = color_at(find!(name).transform.position + Vector3[x, y, 0])
end
