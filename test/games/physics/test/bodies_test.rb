class BodiesTest < GameTest
  def create(name, body, position, **)
    Scene.create(name, shape: :cube, body:, position:, **)
  end

  def test_a_convex_collider_follows_the_mesh_where_a_box_has_corners
    hits = { convex: 100, box: 110 }.map do |collider, x|
      Scene.create(shape: :cylinder, collider:, position: [x, 50, 0])
      step
      [0, 0.45].map { |offset| !Physics.raycast([x + offset, 55, offset], Vector3.down, 10).nil? }
    end

    assert_equal [[true, false], [true, true]], hits
  end

  def test_an_object_has_only_its_own_kind_of_body
    crate = find!("Crate")

    assert_same crate.rigidbody, crate.rigidbody
    assert_equal crate, crate.rigidbody.game_object
    assert_nil crate.character
    assert_nil find!("Player").rigidbody
    assert_nil find!("Floor").rigidbody
    assert_nil find!("Sun").character
    assert_in_delta 1200, create("Car", :vehicle, [0, 9, 0]).rigidbody.mass
  end

  def test_impulses_and_forces_go_by_mass
    body = create("Box", :dynamic, [0, 50, 0], mass: 2).rigidbody
    body.add_impulse([4, 0, 0])

    assert_in_delta 2, body.velocity.x
    body.mass = 4
    body.add_force([240, 0, 0])
    body.add_torque([0, 40, 0])
    step 2

    assert_in_delta 3, body.velocity.x
    assert_in_delta 57.3, body.angular_velocity.y, 0.2
  end

  def test_spin_is_in_degrees
    box = create("Box", :dynamic, [0, 50, 0])
    box.rigidbody.angular_velocity = [0, 60, 0]
    step 30

    assert_in_delta 30, box.transform.rotation.y, 0.5
  end

  def test_a_ball_rolls_straight_with_the_default_collider
    ball = Scene.create("Ball", shape: :sphere, body: :dynamic, position: [12, 0.5, 5])
    ball.rigidbody.velocity = [0, 0, 3.5]
    step 60

    assert ball.rigidbody.velocity.approx?([0, 0, 2.5], 0.1), ball.rigidbody.velocity.inspect
  end

  def test_setting_a_position_stops_a_body
    box = create("Box", :dynamic, [0, 50, 0])
    box.rigidbody.velocity = Vector3.right
    box.transform.rotation = [0, 45, 0]

    assert_equal Vector3.right, box.rigidbody.velocity
    box.transform.y = 20

    assert_equal Vector3.zero, box.rigidbody.velocity
  end

  def test_both_objects_hear_a_contact_from_their_own_side
    box = create("Box", :dynamic, [12, 2, 12]).add_component(Listener)
    shelf = create("Shelf", :static, [12, 0.5, 12]).add_component(Listener)
    step 120

    assert_equal [[:collision_enter, "Shelf"]], box.heard
    assert_equal [[:collision_enter, "Box"]], shelf.heard
    assert_in_delta 1, box.impact.normal.y, 0.01
    assert_in_delta(-1, shelf.impact.normal.y, 0.01)
  end

  def test_a_trigger_hears_a_destroyed_body_leave
    zone = create("Zone", :trigger, [12, 0.5, 12], scale: [3, 3, 3]).add_component(Listener)
    box = create("Box", :dynamic, [12, 0.5, 12])
    step 120
    box.destroy
    step 2

    assert_equal %i[trigger_enter trigger_exit].product(["Box"]), zone.heard
  end

  def test_a_disabled_collider_drops_what_rested_on_it
    step 180
    floor = find!("Floor")
    floor.collider_enabled = false
    step 30

    refute_predicate floor, :collider_enabled?
    assert_operator find!("Crate").transform.y, :<, -0.5
    assert_operator find!("Player").transform.y, :<, -0.5
  end

  def test_a_platform_moved_in_update_carries_the_player
    create("Platform", :kinematic, [0, 5, 10], scale: [3, 1, 3]).add_component(Conveyor)
    find!("Player").transform.position = [0, 5.5, 10]
    step 121

    assert_in_delta 2, find!("Player").transform.x, 0.02
    assert_in_delta 5.5, find!("Player").transform.y, 0.01
  end

  def test_bad_values_raise
    body = find!("Crate").rigidbody

    assert_raises(ArgumentError) { body.velocity = [Float::NAN, 0, 0] }
    assert_raises(ArgumentError) { body.mass = -1 }
    assert_raises(ArgumentError) { find!("Player").character.jump(Float::INFINITY) }
  end

  def test_a_kept_body_ends_with_its_object
    crate = find!("Crate")
    body = crate.rigidbody
    crate.destroy
    step

    assert_raises(DestroyedError) { body.velocity }
    assert_raises(DestroyedError) { crate.rigidbody }
    assert_raises(DestroyedError) { crate.collider_enabled = false }
    assert_match(/Crate/, body.inspect)
  end
end
