class PlaygroundTest < GameTest
  def player = find!("Player")

  def test_walking_along_x_collects_the_coins_in_order
    player.character.move([4, 0, 0])
    step_until { player.transform.x > 11 }

    assert_equal %w[Coin Coin.001 Coin.002 Coin.003 Coin.004], Game.state[:coins]
    assert_empty find_all(:coin)
  end

  def test_the_player_climbs_the_stairs
    player.character.move(Vector3.forward * 3)
    step_until(frames: 180) { player.transform.z < -7.5 }

    assert_in_delta 1, player.transform.y, 0.01
    assert_predicate player.character, :grounded?
  end

  def test_the_player_climbs_the_ramp
    player.character.move(Vector3.left * 3)
    step_until(frames: 200) { player.transform.x < -7.5 }

    assert_in_delta 2.1, player.transform.y, 0.05
    assert_predicate player.character, :grounded?
  end

  def test_the_crates_rest_on_the_floor
    step 180

    %w[Crate Crate.001 Crate.002].each do |name|
      assert_in_delta 0.5, find!(name).transform.y, 0.006
      assert_equal Vector3.zero, find!(name).rigidbody.velocity
    end
  end

  def test_the_player_hears_the_floor_once_for_each_landing
    listener = player.add_component(Listener)
    player.character.move([0, 0, 2])
    step 60
    player.character.jump(4)
    step 90

    assert_equal %i[collision_enter collision_exit collision_enter].product(["Floor"]), listener.heard
    assert_in_delta 2, player.character.velocity.z, 0.001
  end
end
