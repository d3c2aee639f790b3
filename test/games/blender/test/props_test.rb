# frozen_string_literal: true

require "json"

# The level is a real export, and expected.json is what Blender showed when it made it.
class PropsTest < GameTest
  EXPECTED = JSON.load_file(File.expand_path("../../../fixtures/blender/expected.json", __dir__))["props.glb"]["world"]

  def setup = load_props("main")

  def test_every_object_stands_where_it_did_in_blender
    assert_equal EXPECTED.map { _1["name"] }, Scene.objects.map(&:name)
    each_object do |object, expected|
      assert_near expected["position"], object.transform.position, object
      assert_near expected["direction"], object.transform.forward, object if expected["direction"]
    end
  end

  def test_every_object_has_its_own_properties_over_those_of_its_data
    each_object { |object, expected| assert_equal properties(expected), as_json(object.props), object.name }
  end

  def test_numbers_keep_their_kind
    props = find!("Types").props
    assert_same 100, props[:health]
    assert_instance_of Float, props["whole_float"]
    assert_equal "007", props[:padded_number]
  end

  def test_every_way_to_name_a_script_attaches_it
    %w[ScriptPlain ScriptClassName ScriptNoExtension ScriptPath ScriptCapitalKey OnMeshData].each do |name|
      assert_equal [Door], find!(name).behaviours.map(&:class), name
    end
    %w[ScriptSpaces ScriptSemicolon].each { |name| assert_equal [Door, Sound], find!(name).behaviours.map(&:class) }
    assert_empty find!("ScriptLeftAtDefault").behaviours
  end

  def test_a_behaviour_reads_the_properties_of_camera_and_lamp_data
    assert_in_delta 0.25, find!("Camera").get_component(Follow).prop(:shake)
    assert_equal 3, find!("Point").get_component(Flicker).prop(:rate)
  end

  def test_a_path_tells_repeated_names_apart
    assert_near [-8, 2.5, -5], find!("LampPost.001/Bulb").transform.position, "the second bulb"
    assert_equal "Tür 扉", find_all("tür").first.name
  end

  def test_a_level_compressed_with_draco_has_the_same_surfaces
    expected = hit_on("Mirrored")
    load_props("draco")
    assert_near expected.to_a, hit_on("Mirrored"), "the top of Mirrored"
  end

  private

  def load_props(scene) = assert_reported(/"ScriptLeftAtDefault".*must be text/) { load_scene(scene) }

  def each_object(&) = Scene.objects.zip(EXPECTED).each(&)

  def properties(expected)
    layers = [expected["mesh_extras"], expected.dig("camera", "extras"), expected.dig("light", "extras")]
    {}.merge(*layers.compact, expected["extras"] || {})
  end

  def as_json(props) = JSON.parse(JSON.generate(props.to_h))

  def hit_on(name) = Physics.raycast(find!(name).transform.position + [0, 5, 0], Vector3.down).fetch(:point)

  def assert_near(expected, actual, what)
    assert_operator actual.distance_to(expected), :<, 0.001, "#{what.inspect} has #{actual.inspect}, not #{expected}"
  end
end
