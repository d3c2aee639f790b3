require "json"

class LevelTest < GameTest
  def settings(object) = object.attachments.map { |attachment| [attachment.id, attachment.props.to_h] }
  def entry(path) = JSON.parse(Scene.dump)["objects"].find { |candidate| candidate["path"] == path }

  def test_the_level_file_is_laid_over_the_model
    assert_equal Vector3[10, 1.5, 0], find("House/Door").transform.position
    assert_nil find("Old")
    step 10
    assert_operator find("Crate").transform.y, :<, 5
  end

  def test_attachments_start_in_their_order_with_their_settings
    expected = [["fast", { speed: 80, angle: 90 }], ["swing", { speed: 2, angle: 45 }]]
    assert_equal expected, settings(find("House/Door"))
    assert_equal [["House", 80], ["House", 2]], Game.state[:starts].first(2)
    assert_equal expected, settings(find("Annex/Door"))
    assert_equal expected, settings(Scene.spawn("House").children.first)
  end

  def test_a_prefab_may_be_a_level_file
    expected = [["wind", { speed: 1, angle: 5 }]]
    assert_equal expected, settings(find("Sign"))
    assert_equal expected, settings(Scene.spawn("prefabs/sign.json"))
    assert_equal expected, settings(Scene.spawn(:sign))
  end

  def test_a_dump_holds_nothing_of_what_scripts_did
    find("Crate").add_component(Swing, speed: 3)
    find("Crate").props[:mood] = "glum"
    find("Sign").destroy
    find("House").name = "Ruin"
    Scene.create("Bullet").use_script(:swing)
    step 5
    assert_equal File.read(Game.path("scene.json")).sub(",\n", %(,\n  "base": "scene.gltf",\n)), Scene.dump
  end

  def test_a_dump_holds_what_use_script_attached_with_only_the_values_that_were_set
    find("Crate").use_script(:swing, id: "mine", props: { speed: 2.0 })
    find("House/Door").use_script(:swing, id: "fast", props: { angle: 1 })
    assert_includes Scene.dump, %({ "id": "mine", "ref": "swing", "props": { "speed": 2.0 } })
    assert_equal({ "angle" => 1 }, entry("House/Door")["attachments"].last["props"])
  end

  def test_what_is_attached_to_an_original_is_not_dumped_onto_its_copy
    find("House").use_script(:swing, id: "mine")
    assert_equal [{ "id" => "mine", "removed" => true }], entry("Annex")["attachments"]
  end
end
