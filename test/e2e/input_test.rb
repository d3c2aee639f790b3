# frozen_string_literal: true

require "support/game_case"

class InputTest < GameCase
  def test_a_bad_binding_stops_the_start
    write "game.json", { input: { actions: { pause: ["key:escpae"] } } }
    result = play
    assert_status 2, result
    assert_diagnostic result, "game.json", "input.actions.pause", 'did you mean "key:escape"?'
  end

  def test_queries_allocate_nothing
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        NAME = "key:space"

        def setup = 3.times { puts allocations }

        def allocations
          before = GC.stat(:total_allocated_objects)
          Input.down?(NAME) || Input.action_pressed?(:jump) || Input.mouse_down? || Input.gamepad(0).released?(:a)
          Input.axis(:horizontal) && Input.mouse_dx && Input.text && Input.gamepads
          GC.stat(:total_allocated_objects) - before
        end
      end
    RUBY
    assert_equal "0", play.lines.last
  end
end
