# frozen_string_literal: true

require "support/hot_crowd"
require "support/standalone_case"

class BuiltNativeHooksTest < StandaloneCase
  def test_a_built_game_compiles_its_hot_hooks_unless_told_not_to
    write "game.json", { id: "game", script_budget_ms: 60_000 }
    write "scripts/crowd.rb", HotCrowd::SCRIPT
    write_level HotCrowd::NODES
    assert_clean carmine("build", game, "out")
    result = bare("#{folder}/out/game", "--headless", "--frames", 100_000)

    assert_clean result
    assert_equal ["the crowd is native"], result.lines
    assert_empty bare("#{folder}/out/game", "--headless", "--frames", 500, "--no-native").out
  end
end
