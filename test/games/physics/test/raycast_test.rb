class RaycastTest < GameTest
  def test_a_ray_passes_triggers_and_describes_its_hit
    floor = find!("Floor")
    hit = Physics.raycast([2, 5, 0], Vector3.down * 3)

    assert_equal floor, hit[:object]
    assert hit[:point].approx?([2, 0, 0])
    assert hit[:normal].approx?(Vector3.up)
    assert_in_delta 5, hit[:distance]
    assert_nil Physics.raycast([2, 5, 0], Vector3.down, 4.9)
  end

  def test_a_ray_leaves_out_what_it_is_told_to
    player = find!("Player")
    floor = find!("Floor")

    assert_equal player, Physics.raycast([0, 5, 0], Vector3.down)[:object]
    assert_equal floor, Physics.raycast([0, 5, 0], Vector3.down, ignore: player)[:object]
    assert_nil Physics.raycast([0, 5, 0], Vector3.down, ignore: [player, floor])
  end

  def test_a_ray_needs_a_direction
    assert_raises(ArgumentError) { Physics.raycast([0, 5, 0], Vector3.zero) }
  end
end
