# frozen_string_literal: true

require "support/game_case"
require_relative "../../lib/carmine/loading/precompiled"

class PrecompiledTest < GameCase
  Precompiled = Carmine.module_eval("Precompiled", __FILE__, __LINE__)

  def test_only_a_file_that_is_unchanged_and_unmoved_comes_from_the_build
    same, changed, moved = %w[sämé changed moved].map { write("#{_1}.rb", "[1, __FILE__]") }
    Precompiled.write(place("all"), [same, changed])
    File.write(changed, "[2, __FILE__]")
    precompiled = Precompiled.new(place("all"))

    assert_equal [1, same], precompiled.take(same).eval
    assert_nil precompiled.take(changed)
    assert_nil precompiled.take(moved)
    assert_nil Precompiled.new(place("absent")).take(same)
  end
end
