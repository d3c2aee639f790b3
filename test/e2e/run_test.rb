# frozen_string_literal: true

require "support/game_case"

class RunTest < GameCase
  def test_frames_seed_and_arguments
    scene "main", "def late_update(dt) = p([Time.frame, rand(1_000_000), ARGV])"
    first, again, other = [1, 1, 2].map { |seed| play("--seed", seed, "--", "--level", "a b", frames: 2).out }

    assert_match(/\A\[1, \d+, \["--level", "a b"\]\]\n\[2, .*\n\z/, first)
    assert_equal first, again
    refute_equal first, other
  end

  def test_scene_chooses_the_first_level
    write_level [{ name: "Cave" }], "scenes/level2.glb"
    scene "level2", "def setup = puts(find!('Cave').name)"

    assert_equal "Cave\n", play("--scene", "level2").out
    assert_refused play("--scene", "level3"), 'did you mean "level2"?'
    assert_diagnostic play, "warning:", "--scene chooses one of level2"
  end

  def test_quit_and_exit_end_the_game_in_order
    ["Game.quit", "exit"].each do |ending|
      scene "main", "def update(dt) = (#{ending} if Time.frame == 2)\ndef on_destroy = puts(Time.frame)"
      result = play(frames: nil)

      assert_clean result
      assert_equal "2\n", result.out
    end
  end

  def test_the_screenshot_is_the_last_frame
    write "game.json", { window_width: 40, window_height: 30, background: "navy" }
    scene "main", "def update(dt) = (UI.rect(x: 0, y: 0, width: 9, height: 9, color: :red) if Time.frame == 3)"
    picture = screenshot

    assert_equal [40, 30], [picture.width, picture.height]
    assert_color [255, 0, 0], picture[4, 4]
    assert_color [0, 0, 128], picture[20, 20]
    assert_refused play("--screenshot", "no/such/folder.png"), "folder.png", "cannot write"
  end

  def test_a_lone_model_plays_and_runs_no_scripts
    model = write_level([{ name: "Gate", extras: { script: "door" } }])
    write "scripts/door.rb", "puts 'ran'"
    result = carmine("run", model, "--headless", "--frames", 1)

    assert_status 0, result
    assert_empty result.out
    assert_diagnostic result, "warning:", "scripts are not run"
  end

  def test_an_unreadable_level_stops_the_start_but_not_a_running_game
    write "scenes/cut.glb", File.binread(File.join(FIXTURES, "blender/props.glb"), 500)
    scene "main", "def update(dt) = Time.frame == 1 ? Game.load_scene(:cut) : puts(Game.scene_name)"

    assert_refused play("--scene", "cut"), "scenes/cut.glb"
    result = play(frames: 2)

    assert_equal "main\n", result.out
    assert_diagnostic result, "scenes/cut.glb", "error:"
  end

  def test_a_bad_game_json_stops_the_start
    write "game.json", { script_budget_ms: 0 }

    assert_refused play, "game.json:2: error:", "script_budget_ms", "from 1 to 60000"
  end

  def test_what_is_no_game
    assert_refused play, "not a game"
    assert_refused carmine("run", "nowhere"), "nowhere: error:", "no such folder"
  end

  def test_wrong_arguments
    assert_refused carmine("rnu", game), 'did you mean "run"?'
    assert_refused carmine("run", game, "--headles"), 'did you mean "--headless"?'
    assert_refused carmine("run", game, "--frames", "many"), "--frames"
    assert_status 2, carmine
    assert_match(/--save-dir/, carmine("run", "--help").out)
  end

  def test_debug_messages_stay_text
    scene "main", %(def update(dt) = [Debug.log("a", 1, nil), Debug.warn("x\\e[2J\\nfake.rb:1: error: y")])
    result = play(frames: 2)

    assert_equal "a 1 nil\n" * 2, result.out
    assert_equal 1, result.diagnostics.size
    assert_diagnostic result, "scripts/main_scene.rb:2: warning: x"
    refute_includes result.err, "\e"
  end

  private

  def scene(name,
            body) = write("scripts/#{name}_scene.rb", "class #{name.capitalize}Scene < SceneScript\n#{body}\nend\n")

  def assert_refused(result, *parts)
    assert_status 2, result
    parts.each { |part| assert_includes result.err, part }
  end
end
