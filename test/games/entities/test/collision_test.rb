require_relative "entities_case"

class CollisionTest < EntitiesCase
  def setup = Scene.add_system(CollisionSystem.new)

  def test_each_box_has_its_own_offsets_and_touching_is_not_colliding
    first = box(0, 0, br_x: 20)
    second = box(25, 50, br_y: -45).add(HealthComponent.new)
    flush = box(10, 0)
    step

    assert_equal [second], first.collision.with(:health)
    assert_equal [first], second.collision.entities_colliding
    assert_empty second.collision.with(HealthComponent)
    assert_empty flush.collision.entities_colliding
    assert_equal [first, flush], Scene.entities.overlapping(19, 0, 2, 2)
  end

  def test_the_box_comes_from_the_size_or_else_the_sprite
    entity = at(0, 0, CollisionComponent.new, SpriteComponent.new(sprite: "images/white.bmp"))

    assert_equal [[entity], []], [7, 8].map { Scene.entities.overlapping(_1, 0, 1, 1) }
    entity.add(SizeComponent.new(width: 2, height: 2)).size.width = 30

    assert_equal [[entity], []], [29, 30].map { Scene.entities.overlapping(_1, 0, 1, 1) }
  end

  def test_behaviours_hear_of_entering_leaving_and_destruction
    listener = box(0, 0).add_component(Listener)
    rock = box(8, 0).tap { _1.name = "Rock" }
    step 2
    rock.position.x = 50
    step
    rock.position.x = -8
    step
    rock.destroy
    step

    assert_equal [:start, [:enter, "Rock", [-1, 0, 0]], [:exit, "Rock"], [:enter, "Rock", [1, 0, 0]], [:exit, "Rock"]],
                 listener.heard
    assert_empty listener.game_object.collision.entities_colliding
  end

  def test_a_box_rests_exactly_on_each_side_of_a_solid
    Scene.remove_system(Scene.systems.first)
    [VelocitySystem, CollisionSystem].each { Scene.add_system(_1.new) }
    box(0, 0).add(SolidComponent.new)
    ways = [[1, 0], [-1, 0], [0, 1], [0, -1]]
    movers = ways.map { |x, y| box(x * 10.3, y * 10.3).add(VelocityComponent.new) }
    step 5
    120.times do |frame|
      movers.zip(ways) do |mover, (x, y)|
        mover.velocity.x -= x * 11.7
        mover.velocity.y -= y * 11.7
      end
      step

      assert_equal(ways.map { |x, y| [x * 10, y * 10] }, movers.map { [_1.position.x, _1.position.y] }) if frame > 20
    end
  end

  def test_a_box_slides_along_a_wall_of_tiles
    tiles = Array.new(5) { box(20, _1 * 10).add(SolidComponent.new) }
    walker = box(9, 0)
    10.times do
      walker.position.x += 3
      walker.position.y += 2
      step
    end

    assert_equal [10, 20], place_of(walker)
    assert_instance_of Integer, walker.position.x
    assert_equal [tiles[2]], walker.collision.with(:solid)
    assert_equal [20, 20], place_of(tiles[2])
  end

  def test_a_box_stops_in_a_corner_and_leaves_a_wall_that_it_was_made_in
    [[10, 0], [0, 10], [10, 10], [100, 0]].each { |x, y| box(x, y).add(SolidComponent.new) }
    cornered = box(-1, -1)
    buried = box(101, 7)
    cornered.transform.translate([4.3, 4.3, 0])
    step

    assert_equal [[0, 0], [101, 10]], [place_of(cornered), place_of(buried)]
  end

  def test_a_box_that_is_put_on_a_floor_from_far_below_stays_on_top
    box(0, 10).add(SolidComponent.new)
    fallen = box(0, 500)
    step
    fallen.position.y = 1
    step

    assert_equal [0, 0], place_of(fallen)
  end

  def test_a_box_inside_a_floor_of_tiles_comes_straight_up
    8.times { |index| box(index * 10, 100).add(SolidComponent.new) }
    sunk = [box(12, 98), box(40, 100), box(61, 100, br_width: 2)]
    step

    assert_equal [[12, 90], [40, 90], [61, 90]], sunk.map { place_of(_1) }
  end

  def test_a_box_inside_a_corner_leaves_it_both_ways
    [[0, 0], [0, 10], [10, 10]].each { |x, y| box(x, y).add(SolidComponent.new) }
    stuck = box(8, 1)
    step

    assert_equal [10, 0], place_of(stuck)
  end

  def test_no_velocity_takes_a_box_through_a_wall
    wall, behind = [100, 120].map { box(_1, 0).add(SolidComponent.new) }
    bullets = [1500, 7200, 60_000].map { box(0, 0).add(VelocityComponent.new(x: _1)) }
    move_then_collide
    step 5

    assert_equal [[90, 0]] * 3, bullets.map { place_of(_1) }
    assert_equal [[wall]] * 3, bullets.map { _1.collision.with(:solid) }
    assert_empty behind.collision.entities_colliding
  end

  def test_a_fast_diagonal_meets_only_the_walls_on_its_line
    [[150, 0], [300, 20], [0, 150]].each { |x, y| box(x, y).add(SolidComponent.new) }
    box(-1000, 250, br_width: 2000, br_height: 1).add(SolidComponent.new)
    bullet = box(0, 0).add(VelocityComponent.new(x: 18_000, y: 18_000))
    move_then_collide
    step

    assert_equal [300, 240], place_of(bullet).map(&:round)
  end

  def test_setting_the_position_of_a_moving_box_jumps_over_a_wall
    box(15, 0).add(SolidComponent.new)
    jumper = box(0, 0).add(VelocityComponent.new(x: 60))
    move_then_collide
    jumper.position.x = 30
    step

    assert_in_delta 31, jumper.position.x
  end

  def test_a_manager_of_its_own_collides_apart_from_the_game
    box(0, 0)
    first, second = Array.new(2) do
      Entity.new(PositionComponent.new, CollisionComponent.new(br_width: 5, br_height: 5))
    end
    manager = EntityManager.new.merge([first, second])
    CollisionSystem.new.update(manager, [])

    assert_equal [second], first.collision.entities_colliding
    assert_equal [first, second], manager.overlapping(0, 0, 1, 1)
  end

  def test_a_box_is_left_out_while_its_collider_is_off
    first, second = Array.new(2) { at(0, 0, CollisionComponent.new(br_width: 9, br_height: 9)) }
    Scene.add_system CollisionSystem
    seen = [false, true].map do |enabled|
      second.collider_enabled = enabled
      step
      [second.collider_enabled?, first.collision.entities_colliding, Scene.entities.overlapping(0, 0, 5, 5).size]
    end

    assert_equal [[false, [], 1], [true, [second], 2]], seen
  end

  def test_a_games_own_system_may_fill_entities_colliding
    first, second = Array.new(2) { at(0, 0, CollisionComponent.new) }
    first.collision.entities_colliding.clear << second
    second.collision.entities_colliding = [first]

    assert_equal [[second], [first]], [first.collision.with(:position), second.collision.with(:position)]
  end

  def test_asking_whether_it_collides_with_something
    ship = at(0, 0, CollisionComponent.new(br_width: 8, br_height: 8))
    at(4, 4, CollisionComponent.new(br_width: 8, br_height: 8), VelocityComponent.new)
    Scene.add_system(CollisionSystem)
    assert_same false, ship.collision.with?(:velocity)
    step
    assert_equal([true, true, false], [:velocity, VelocityComponent, :solid].map { ship.collision.with?(_1) })
  end

  private

  def move_then_collide
    Scene.remove_system(CollisionSystem)
    Scene.add_system(VelocitySystem, CollisionSystem)
  end

  def box(x, y, **offsets) = at(x, y, CollisionComponent.new(br_width: 10, br_height: 10, **offsets))
end
