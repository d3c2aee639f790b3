class PropsTest < GameTest
  def test_an_objects_properties_come_back_as_plain_hashes
    chest = Scene.spawn(Scene.create("Chest", loot: { "gold" => 3, "gems" => [{ "red" => 1 }] }))
    Save[:chest] = chest.props
    assert_equal({ loot: { gold: 3, gems: [{ red: 1 }] } }, Save[:chest])
    assert_instance_of Hash, Save[:chest][:loot]
  end
end
