# frozen_string_literal: true

require "support/game_case"

class TestCommandTest < GameCase
  def setup
    write "scripts/dice.rb", "class Dice\n  def sides = 6\nend\n"
    write "test/dice_test.rb", <<~RUBY
      require "minitest/autorun"
      describe Dice do
        it("has six sides") { _(Dice.new.sides).must_equal 6 }
      end
    RUBY
    write "test/deep/fresh_test.rb", <<~RUBY
      class FreshTest < GameTest
        2.times do |number|
          define_method("test_\#{number}") do
            assert_equal [[], {}, [], 0], [Scene.objects, Game.state, Save.keys, Time.frame]
            Scene.create("Left")
            Game.state[:left] = Save[:left] = true
            step
          end
        end
      end
    RUBY
  end

  def test_every_file_runs_once_and_each_test_starts_fresh
    result = carmine("test", game)

    assert_clean result
    assert_equal ["3 runs"], result.out.scan(/\d+ runs(?=,)/)
  end

  def test_scripts_may_be_named_like_the_libraries_that_minitest_uses
    names = { etc: "Etc", option_parser: "OptionParser", tempfile: "Tempfile", delegator: "Delegator" }
    names.each { |file, name| write "scripts/#{file}.rb", "class #{name} < Behaviour; end" }
    write "scripts/early.rb", "register_script(:early) { nil }\nTempfile.name"
    write "test/names_test.rb", <<~RUBY
      class NamesTest < GameTest
        def test_it = assert_equal([Behaviour], [#{names.values.join(", ")}].map(&:superclass).uniq)
      end
    RUBY
    result = carmine("test", game)

    assert_clean result
    assert_match(/^4 runs/, result.out)
  end

  def test_files_names_and_the_seed_are_passed_on
    assert_match(/^2 runs/, carmine("test", game, "test/deep/fresh_test.rb").out)
    assert_match(/--seed=42.*^1 runs/m, carmine("test", game, "-n", "/six/", "--seed", 42).out)
    assert_status 2, carmine("test", game, "test/nothing_test.rb")
  end

  def test_a_scripts_error_fails_the_test
    write "scripts/main_scene.rb", "class MainScene < SceneScript\n  def update(dt) = raise('boom')\nend\n"
    result = carmine("test", game)

    assert_status 1, result
    assert_includes result.out, "scripts/main_scene.rb:2: error: MainScene#update failed"
    assert_match(/^3 runs, \d+ assertions, 2 failures/, result.out)
  end

  def test_a_test_file_that_does_not_load_fails_the_run
    write "test/broken_test.rb", "class BrokenTest < GameTest\n  def (\nend\n"
    result = carmine("test", game)

    assert_status 1, result
    assert_diagnostic result, %r{\Atest/broken_test.rb:\d: error:}, "SyntaxError"
  end

  def test_a_test_that_exits_fails_the_run
    write "test/exit_test.rb", "class ExitTest < GameTest\n  def test_it = exit\nend\n"

    assert_status 1, carmine("test", game)
  end
end
