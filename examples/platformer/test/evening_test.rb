require_relative "support/pilot"

class EveningTest < GameTest
  include Pilot

  def test_the_keyboard_alone_reaches_the_goal
    load_scene "evening"
    step_until { grounded? }
    %w[Tile1 Tile2 Tile3 LandingFlag].each { |place| leap_to place }
    take_the_lift
    ride_the_carousel
    bounce_to_the_top

    assert_equal 0, race.falls
    assert_operator race.coins, :>=, 10
    assert_equal race.time, Save[:best_time_evening]
  end

  private

  def take_the_lift
    walk_to [0, 0, -28]
    step_until { position("Lift").y > 2 }
    step_until { position("Lift").y < 1.1 }
    walk_to "Lift"
    step_until { position.y > 4.9 }
    walk_to [0, 0, -40]
  end

  def ride_the_carousel
    step_until(frames: 900) { position("Car1").distance_to([-2, 5, -44]) < 0.5 }
    jump_to "Car1"
    walk_to "Car1"
    step_until { position.z < -55.5 && position.x < 1.5 }
    leap_to "TerraceFlag"
  end

  def bounce_to_the_top
    steer_until([0, 0, -67]) { position.y > 6 }
    steer_until("Stack") { position.y > 12 }
    steer_until("Crown") { grounded? }
    steer_until(position("Goal").to_a) { race.finished? }
  end
end
