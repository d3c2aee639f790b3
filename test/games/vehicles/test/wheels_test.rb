require "support/garage"

class WheelsTest < GameTest
  include Garage

  def setup = ground

  # In degrees from the car's right. A cylinder's axle is its own up.
  def steer_angle(car, wheel) = Math.asin(wheel.transform.up.dot(car.transform.forward)) * 180 / Math::PI

  def test_front_wheels_steer_and_all_of_them_roll
    body = chassis
    wheels = add_wheels(body)
    drive body, 30, steering: 1

    assert_equal([true, true, false, false], wheels.map { steer_angle(body, _1) > 25 })
    drive body, 30
    start = body.transform.z
    body.vehicle.drive(throttle: 0.1)
    step_until { start - body.transform.z >= 0.35 * Math::PI / 2 }

    # A quarter of a turn takes the front of a tyre to the ground.
    wheels.each do |wheel|
      assert_in_delta(-1, wheel.transform.forward.y, 0.02)
      assert_in_delta 0.35, wheel.transform.y, 0.01
    end
  end

  def test_any_size_and_mass_drives_alike
    cars = [[1, 1200], [0.1, 2], [3, 40_000]].each_with_index.map do |(size, mass), lane|
      chassis([lane * 30, 0.65 * size, 0], scale: Vector3[1.8, 0.6, 4] * size, mass:).tap { add_wheels(_1, size:) }
    end
    cars << car([-30, 0.65, 0]).tap { _1.rigidbody.mass = 9000 }
    cars << car([-60, 0.65, 0]).tap { _1.transform.scale *= 0.5 }
    cars.each { _1.vehicle.drive(throttle: 1) }
    step 120

    cars.each { assert_in_delta 13, _1.vehicle.speed, 1.5 }
  end

  def test_a_mirrored_one_drives_towards_its_nose_and_steers_right
    [[[-1, 1, 1], [0, 0, 0]], [[-1, -1, -1], [180, 0, 0]], [[1, 1, -1], [0, 180, 0]]].each do |mirror, rotation|
      body = car
      body.transform.scale = body.transform.scale.to_a.zip(mirror).map { |size, sign| size * sign }
      body.transform.rotation = rotation
      drive body, 80, throttle: 0.5, steering: 1

      assert_operator body.vehicle.speed, :>, 3
      assert_operator body.transform.x, :>, 0.5
      assert_operator body.transform.z, :<, -1
      body.destroy
      step
    end
  end

  def test_a_copy_made_in_mid_turn_has_straight_wheels
    original = car
    drive original, 40, throttle: 1, steering: 1
    copy = Scene.spawn(original, position: [40, 0.65, 0], rotation: [0, 0, 0])
    drive copy, 60, throttle: 1

    copy.children.each { assert_in_delta 0, steer_angle(copy, _1), 0.1 }
    assert_in_delta 40, copy.transform.x, 0.05
    assert_operator copy.transform.z, :<, -2
  end

  def test_wheels_may_come_late_and_go
    body = chassis
    assert_reported(/"Car" is a vehicle with no wheels/) { drive body, 20, throttle: 1 }
    wheels = add_wheels(body)
    step 90

    assert_operator body.vehicle.speed, :>, 7
    body.vehicle.stop
    wheels.each(&:destroy)
    step 25

    assert_in_delta 0.3, body.transform.y, 0.03
  end

  def test_bare_wheels_that_do_not_reach_the_ground_are_lowered
    body = Scene.create("Car", shape: :cube, body: :vehicle, position: [0, 1, 0])
    CORNERS.each { |x, z| Scene.create("Wheel", parent: body, position: [x, 1, z], wheel: true) }
    drive body, 120, throttle: 1

    assert_operator body.vehicle.speed, :>, 10
  end

  def test_a_script_can_move_a_wheel
    body = chassis
    wheels = add_wheels(body)
    step 30
    wheels.each { _1.transform.y -= 0.5 }
    step 120

    assert_in_delta 1.15, body.transform.y, 0.02
  end

  def test_a_wheel_is_drawn_round_as_it_turns_under_a_stretched_body
    body = chassis([0, 0.65, 0], scale: [0.5, 0.2, 4], color: :white)
    wheel = add_wheels(body).last
    wheel.tint = :red
    body.vehicle.drive(throttle: 0.1)
    step_until { wheel.transform.forward.y < -0.99 }
    Camera.follow(wheel, offset: [3, 0, 0], lag: 0)
    step
    red = [[0.3, 0], [0, 0.3], [0.4, 0], [0, 0.4]].map do |y, z|
      r, g, = pixel(*Camera.world_to_screen(wheel.transform.position + [0.125, y, z]).map(&:round))
      r > 2 * g
    end

    assert_equal [true, true, false, false], red
  end
end
