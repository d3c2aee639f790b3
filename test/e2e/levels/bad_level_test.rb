# frozen_string_literal: true

require "support/game_case"

class BadLevelTest < GameCase
  def test_a_truncated_level_stops_the_start
    write("scene.glb", File.binread(File.join(FIXTURES, "blender/props.glb"), 20_000))
    assert_refused "scene.glb: error: the file is truncated"
  end

  def test_a_git_lfs_pointer_says_how_to_fetch_the_level
    write("scene.glb", "version https://git-lfs.github.com/spec/v1\nsize 47920\n")
    assert_refused "scene.glb: error:", "git lfs pull"
  end

  def test_a_cycle_of_nodes_names_one_of_them
    write_level([{ name: "Hen", children: [1] }, { name: "Egg", children: [0] }])
    assert_refused "scene.glb: error:", '"Hen"', "cycle"
  end

  def test_a_buffer_outside_the_game_is_not_read
    File.binwrite(File.join(folder, "cube.bin"), Glb::CUBE)
    write_level([{ mesh: 0 }], buffers: [{ uri: "../cube.bin", byteLength: Glb::CUBE.bytesize }])
    assert_refused "scene.glb: error:", "outside the game's folder"
  end

  def test_an_unknown_extension_stops_the_start_only_when_it_is_required
    write_level([{ mesh: 0 }], extensionsUsed: ["ACME_sparkle"])
    result = play("--strict")
    assert_status 0, result
    assert_diagnostic result, "scene.glb: warning:", "ACME_sparkle"

    write_level([{ mesh: 0 }], extensionsUsed: ["ACME_sparkle"], extensionsRequired: ["ACME_sparkle"])
    assert_refused "scene.glb: error:", "ACME_sparkle"
  end

  def test_a_missing_texture_warns_and_is_drawn_in_magenta
    material = { pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }
    write_level([{ mesh: 0 }], meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
                               materials: [material], textures: [{ source: 0 }], images: [{ uri: "old%20wood.png" }])
    assert_diagnostic play, "scene.glb: warning:", '"old wood.png"'

    picture = screenshot
    red, green, blue = picture[picture.width / 2, picture.height / 2]
    assert_operator [red, blue].min, :>, 2 * green
  end

  def test_a_bad_property_is_an_error_that_the_game_survives
    write_level([{ name: "Wall", mesh: 0, extras: { body: "statc" } }])
    result = play
    assert_status 0, result
    assert_diagnostic result, "scene.glb: error:", '"Wall"', 'did you mean "static"?'
    assert_status 1, play("--strict")
  end

  private

  def assert_refused(*parts)
    result = play
    assert_status 2, result
    assert_diagnostic result, *parts
  end
end
