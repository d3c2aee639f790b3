# Commit b4bcef7 wrote scenes/village.json (with Scene.dump), test/save.json and test/walk.replay. They stand for the
# files that people have kept, so never write them anew.
class StoredTest < GameTest
  def settings(object) = object.attachments.map { |attachment| [attachment.id, attachment.props.to_h] }

  def test_the_level_has_every_object_in_its_place
    load_scene :village

    assert_equal %w[Barrel House Lamp Lantern Nameless a/b#2 Annex Ball Crate Empty Eye Floor Map Oak Pill Plan Point
                    Sign Spot Sun], Scene.objects.reject(&:parent).map(&:name)
    assert_equal [%w[Door Well], %w[Door Well], %w[Door]], %w[House Annex Plan].map { find!(_1).children.map(&:name) }
    assert_equal [[10, 1.5, 0], [20, 1.5, 0], [0, 3, 0]],
                 %w[House/Door Annex/Door Oak/Trunk].map { find!(_1).transform.position.to_a }
    assert_in_delta 90, find!("Ball").transform.rotation.y, 0.1
    assert_in_delta 0.001, find!("Ball").transform.scale.z, 1e-9
    assert_equal [5435, 900, 2049], %w[Point Spot Sun].map { find!(_1).light.intensity.round }
  end

  def test_the_level_has_every_property_and_script
    load_scene :village
    defaults = { speed: 1, angle: 90, label: "", locked: false }

    assert_equal({ tag: "loot", count: 3, weight: 1.5, open: false, words: "é \"ü\"\n", list: [1, 2, 3],
                   table: { a: 1 } }, find!("Crate").props.to_h)
    assert_equal({ script: "swing, creak", speed: 2, locked: true }, find!("House/Door").props.to_h)
    assert_equal [["fast", { speed: 80, angle: 90, label: "é", locked: true }],
                  ["swing", defaults.merge(speed: 2, angle: 45, locked: true)]], settings(find!("House/Door"))
    assert_equal %w[swing creak], find!("Plan/Door").attachments.map(&:id)
    assert_equal [["auto-8", defaults.merge(speed: 2.5)]], settings(find!("Crate"))
    assert_equal [["wind", defaults.merge(angle: 5)]], settings(find!("Sign"))
  end

  def test_the_level_is_written_again_with_nothing_lost
    load_scene :village

    assert_equal File.read(Game.path("scenes/village.json")), Scene.dump
  end

  def test_the_recording_plays_with_every_checksum_and_its_save
    assert_replays "walk.replay"

    assert_equal [8, ["two words", "", "é%"], "hé "], [Time.frame, ARGV, Game.state[:typed]]
    assert_empty Values.differing_from_save
  end
end
