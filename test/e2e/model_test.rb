# frozen_string_literal: true

require "support/game_case"

# Kept apart from test/games, where checking signatures under GC.stress would take many minutes.
class ModelTest < GameCase
  def test_the_world_agrees_with_a_simple_model
    result = carmine("test", File.join(FIXTURES, "model_game"), "--seed", Minitest.seed)

    assert_clean result
    assert_match(/^3 runs, \d+ assertions, 0 failures, 0 errors, 0 skips/, result.out)
  end
end
