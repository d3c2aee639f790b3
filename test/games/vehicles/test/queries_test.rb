class QueriesTest < GameTest
  def setup
    @wall = Scene.create("Wall", body: :static, position: [0, 0, -10], layer: :walls)
    @post = Scene.create("Post", body: :static, position: [0.8, 0, -5])
    Scene.create("Zone", body: :trigger, position: [0, 0, -2])
  end

  def test_a_sphere_hits_what_a_ray_passes
    assert_equal @wall, Physics.raycast([0, 0, 0], [0, 0, -1])[:object]
    hit = Physics.sphere_cast([0, 0, 0], 0.5, [0, 0, -3])

    assert_equal @post, hit[:object]
    assert_in_delta 4.1, hit[:distance], 0.005
    assert hit[:point].approx?([0.3, 0, -4.5], 0.01)
    assert hit[:normal].approx?([-0.6, 0, 0.8], 0.01)
    assert_nil Physics.sphere_cast([0, 0, 0], 0.5, [0, 0, -1], 4)
  end

  def test_a_sphere_leaves_what_it_starts_in_and_stops_at_what_it_already_touches
    assert_equal @wall, Physics.sphere_cast([0.6, 0, -5], 0.3, [0, 0, -1])[:object]
    assert_in_delta 0, Physics.sphere_cast([0, 0, -9.3], 0.5, [0, 0, -1])[:distance]
    assert_nil Physics.sphere_cast([0, 0, -9.3], 0.25, [0, 0, 1])
  end

  def test_an_overlap_lists_solid_bodies_nearest_first
    assert_equal [@post, @wall], Physics.overlap_sphere([0, 0, 0], 20)
    assert_equal [@wall, @post], Physics.overlap_sphere([0, 0, -9], 4)
    assert_equal [@wall], Physics.overlap_sphere([0, 0, -10], 0)
    assert_empty Physics.overlap_sphere([0, 0, 0], 4.4)
  end

  def test_every_query_can_be_narrowed
    assert_equal @wall, Physics.sphere_cast([0, 0, 0], 0.5, [0, 0, -1], layers: :walls)[:object]
    assert_equal @wall, Physics.sphere_cast([0, 0, 0], 0.5, [0, 0, -1], ignore: @post)[:object]
    assert_nil Physics.raycast([0, 0, 0], [0, 0, -1], layers: [:default, "shots"])
    assert_equal [@post], Physics.overlap_sphere([0, 0, 0], 20, layers: "Default")
    assert_equal [@post], Physics.overlap_sphere([0, 0, 0], 20, ignore: [@wall])
    assert_empty Physics.overlap_sphere([0, 0, 0], 20, layers: [])
  end

  def test_bad_spheres_are_refused
    assert_raises(ArgumentError) { Physics.overlap_sphere([0, 0, 0], -1) }
    assert_raises(ArgumentError) { Physics.sphere_cast([0, 0, 0], Float::NAN, [0, 0, -1]) }
    assert_raises(ArgumentError) { Physics.sphere_cast([0, 0, 0], 1, [0, 0, 0]) }
  end
end
