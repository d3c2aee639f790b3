class SwarmTest < GameTest
  # Enough to be a swarm, and few enough to be quick.
  def setup = Game.state[:count] = 300

  def test_the_count_is_shown
    step

    assert_equal 300, find_all(:firefly).size
    assert_match(/\A300 fireflies/, screen_text.first)
  end

  def test_the_swarm_follows_the_pointer
    step
    move_mouse 200, 200
    step

    assert_operator distances.max, :>, 900
    step 300

    assert_equal Vector3[200, 200, 0], lantern
    assert_operator distances.max, :<, 550
  end

  def test_a_flare_scatters_the_swarm_until_it_ends
    step 180

    assert_operator count_near_the_lantern, :>, 50
    hold :mouse_left, frames: 60

    assert_equal 0, count_near_the_lantern
    step_until { count_near_the_lantern > 50 }
  end

  private

  def lantern = find!("Lantern").transform.position
  def distances = find_all(:firefly).map { |firefly| firefly.transform.position.distance_to(lantern) }
  def count_near_the_lantern = distances.count { |distance| distance < 180 }
end
