require "support/garage"

class DrivingTest < GameTest
  include Garage

  def setup
    @ground = ground
    @car = car
  end

  def speed = @car.vehicle.speed

  def test_it_rests_where_it_was_put
    step 120

    assert_in_delta 0.65, @car.transform.y, 0.01
    assert_in_delta 0, @car.vehicle.velocity.length, 0.001
    assert_predicate @car.vehicle, :grounded?
    assert_in_delta 1200, @car.rigidbody.mass
    assert_nil @ground.vehicle
  end

  def test_it_speeds_up_in_a_straight_line_and_brakes
    drive @car, 180, throttle: 1

    assert_in_delta 19, speed, 1.5
    assert_in_delta(-speed, @car.vehicle.velocity.z, 0.01)
    assert_in_delta 0, @car.transform.x, 0.05
    drive @car, 110, brake: 1

    assert_in_delta 0, speed, 0.05
  end

  def test_it_brakes_and_then_reverses
    drive @car, 120, throttle: 1
    drive @car, 240, throttle: -1

    assert_includes(-12..-9, speed)
  end

  def test_it_coasts_to_rest
    drive @car, 30, throttle: 1
    drive @car, 30

    assert_operator speed, :>, 2
    step_until { speed.abs < 0.001 }
  end

  def test_it_steers_to_the_right_and_left
    other = car([-20, 0.65, 0])
    other.vehicle.drive(throttle: 0.5, steering: -1)
    drive @car, 90, throttle: 0.5, steering: 1

    assert_operator @car.transform.forward.x, :>, 0.6
    assert_in_delta(-@car.transform.x, other.transform.x + 20, 0.05)
  end

  def test_not_even_a_tall_box_flips_or_spins_in_a_swerve
    van = chassis([100, 1.35, 0], scale: [1.8, 2, 4])
    add_wheels(van, drop: 1)
    [@car, van].each { _1.rigidbody.velocity = [0, 0, -35] }
    [1, -1, 1, 1].each do |steering|
      van.vehicle.drive(throttle: 1, steering:)
      drive(@car, 45, throttle: 1, steering:)

      [@car, van].each do |vehicle|
        assert_operator vehicle.transform.up.y, :>, 0.98
        assert_operator vehicle.vehicle.speed / vehicle.vehicle.velocity.length, :>, 0.95
      end
    end
  end

  def test_the_handbrake_swings_the_tail_out
    drive @car, 180, throttle: 1
    drive @car, 40, steering: 1, handbrake: true

    assert_operator speed / @car.vehicle.velocity.length, :<, 0.93
  end

  def test_the_brakes_hold_on_a_slope_that_it_can_climb
    [@ground, @car].each { _1.transform.rotation = [20, 0, 0] }
    drive @car, 60, brake: 1
    held = @car.transform.position
    step 60

    assert_in_delta 0, @car.transform.position.distance_to(held), 0.01
    drive @car, 120, throttle: 1

    assert_operator @car.transform.y, :>, held.y + 1.5
  end

  def test_placing_or_stopping_it_stops_it_but_turning_does_not
    drive @car, 60, throttle: 1
    velocity = @car.vehicle.velocity
    @car.transform.rotation = [0, 90, 0]

    assert_equal velocity, @car.vehicle.velocity
    @car.transform.position = [50, 0.65, 0]
    step 30

    assert @car.transform.position.approx?([50, 0.65, 0], 0.02)
    drive @car, 60, throttle: 1
    @car.vehicle.stop
    step 5

    assert_in_delta 0, speed, 0.1
  end

  def test_it_hears_walls_and_triggers_that_only_its_wheels_reach
    listener = @car.add_component(Listener)
    Scene.create("Pad", body: :trigger, position: [0, 0, -6], scale: [4, 0.1, 2])
    Scene.create("Wall", body: :static, position: [0, 2, -20], scale: [10, 4, 1])
    drive @car, 200, throttle: 1

    assert_equal [[:trigger_enter, "Pad"], [:trigger_exit, "Pad"], [:collision_enter, "Wall"]], listener.heard.first(3)
    assert_in_delta(-17.5, @car.transform.z, 0.1)
  end

  def test_it_falls_when_the_ground_goes_from_under_it_at_rest
    step 120
    @ground.destroy
    step 30

    assert_operator @car.transform.y, :<, 0
    refute_predicate @car.vehicle, :grounded?
  end

  def test_controls_are_clamped_and_checked
    other = car([-20, 0.65, 0])
    other.vehicle.drive(throttle: 1)
    drive @car, 30, throttle: 50

    assert_in_delta other.vehicle.speed, speed
    assert_raises(ArgumentError) { @car.vehicle.drive(steering: Float::NAN) }
    kept = @car.vehicle
    @car.destroy
    step

    assert_raises(DestroyedError) { kept.speed }
  end
end
