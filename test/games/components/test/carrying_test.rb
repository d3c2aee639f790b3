require "kit_case"

class CarryingTest < KitCase
  def setup
    Scene.add_system(CollisionSystem.new, PlatformSystem.new, PositionAggregatorSystem.new,
                     PositionHomologatorSystem.new)
  end

  def test_an_aggregator_carries_a_chain_in_one_frame_and_forgets_the_destroyed
    barrel, flag = Array.new(2) { put }
    turret = put(PositionAggregatorComponent.new(entities: { barrel => { x: 3 } }))
    tank = put(PositionAggregatorComponent.new(entities: { flag => {}, turret => { x: 1, y: -2 } }), x: 10, y: 20)
    flag.destroy
    step

    assert_equal [[11, 18], [14, 18]], [place_of(turret), place_of(barrel)]
    step
    assert_equal [turret], tank.position_aggregator.entities.keys
  end

  def test_a_platform_carries_by_all_of_its_motion_and_only_once
    raft = box(PlatformComponent.new)
    rider = box(PlatformTransportableComponent.new, x: 2)
    others = [box(x: 2), box(PlatformTransportableComponent.new, x: 90)]
    step
    2.times { raft.position.x += 2 }
    raft.position.y -= 1
    step 3

    assert_equal([[6, -1], [2, 0], [90, 0]], [rider, *others].map { place_of(_1) })
  end

  def test_a_rider_on_two_platforms_is_moved_by_one
    rafts = Array.new(2) { box(PlatformComponent.new) }
    rider = box(PlatformTransportableComponent.new)
    step
    rafts.each { |raft| raft.position.x += 3 }
    step

    assert_equal [3, 0], place_of(rider)
  end

  def test_a_rider_with_weight_stays_on_top_of_a_solid_lift
    Scene.systems.each { Scene.remove_system(_1) }
    Scene.add_system(VelocitySystem, CollisionSystem, PlatformSystem)
    lift = box(PlatformComponent.new, SolidComponent.new, VelocityComponent.new)
    rider = box(PlatformTransportableComponent.new, VelocityComponent.new(y: 300))
    rider.position.y = -20
    step
    [-120, 120].each do |speed|
      lift.velocity.x = 60
      lift.velocity.y = speed
      assert_equal [[0, 20]] * 6, watch(6) { place_of(lift).zip(place_of(rider)).map { |a, b| (a - b).round(3) } }
    end
  end

  def test_some_states_are_not_carried
    rafts = [box(PlatformComponent.new), box(PlatformComponent.new(except_on_states: []), x: 100)]
    riders = [[:moving, 0, {}], [:idle, 0, {}], [:idle, 0, { except_on_states: [:idle] }], [:moving, 100, {}]]
             .map { |state, x, list| box(PlatformTransportableComponent.new(**list), StateComponent.new(state:), x:) }
    step
    rafts.each { |raft| raft.position.y += 5 }
    step

    assert_equal([0, 5, 0, 5], riders.map { _1.position.y })
  end

  def test_a_homologator_snaps_down_on_both_sides_of_zero
    piece = put(PositionHomologatorComponent.new(tile_width: 16, tile_height: 10), x: 47.9, y: -1)
    step

    assert_equal [32, -10], place_of(piece)
  end

  private

  def box(*components, x: 0) = put(CollisionComponent.new(br_width: 20, br_height: 20), *components, x:)
end
