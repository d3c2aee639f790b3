class PlayerTest < GameTest
  def test_d_moves_the_player_to_the_right
    hold :d, frames: 30
    assert_operator find!("Player").transform.x, :>, 1
  end

  def test_space_jumps
    player = find!("Player")
    step_until { player.character.grounded? }
    standing = player.transform.y
    hold :space, frames: 20
    assert_operator player.transform.y, :>, standing + 0.5
  end
end
