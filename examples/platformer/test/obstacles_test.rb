require_relative "support/pilot"

class ObstaclesTest < GameTest
  include Pilot

  def test_the_cliff_is_too_high_without_a_crate
    start_at [3, 1, -62]
    2.times { leap_to [3, 0, -70] }
    assert_in_delta position("Yard").y, position.y, 0.1
  end

  def test_a_crate_pushed_into_the_sea_comes_back
    home = position("Crate")
    start_at home + [-2, 0, 0]
    steer_until([20, 0, home.z]) { position("Crate").y < 0 }
    step_until { position("Crate").distance_to(home) < 0.2 }
  end

  def test_the_sweeper_knocks_the_hero_away
    start_at position("Arena") + [0, 0, 3]
    step_until { position.distance_to(position("Arena")) > 4.5 }
  end

  def test_a_tile_gives_way_and_comes_back
    home = position("Tile1")
    start_at home
    step_until(frames: 240) { race.falls == 1 }
    step 120
    start_at home
    assert_in_delta home.y, position.y, 0.1
    step_until(frames: 240) { race.falls == 2 }
  end

  def test_the_coins_off_the_path_can_be_reached
    start_at position("Stone3")
    leap_to "Lookout"
    walk_to "Lookout"
    assert_in_delta position("Lookout").y, position.y, 0.1

    start_at position("SpareCrate") + [2, 0, 0]
    steer_until("Pillar") { position("SpareCrate").x < -5.5 }
    jump_to "SpareCrate"
    jump_to "Pillar"
    walk_to "Pillar"
    assert_in_delta position("Pillar").y, position.y, 0.1
  end
end
