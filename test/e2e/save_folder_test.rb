# frozen_string_literal: true

require "support/game_case"

# Which saved data a game finds, above all one without an id.
class SaveFolderTest < GameCase
  def test_games_in_folders_of_one_name_each_have_their_own
    games = %w[a/game b/game].map { make(_1) }

    assert_equal %w[nil nil], games.map { visit(_1) }
    assert_equal ['"a/game"', '"b/game"'], games.map { visit(_1) }
  end

  def test_a_save_that_names_no_owner_stays_where_it_is_for_the_first_game_that_comes
    plant "game"
    first, second = %w[a/game b/game].map { make(_1) }

    assert_equal ['"old"', "nil", '"a/game"'], [first, second, first].map { visit(_1) }
    assert_includes File.read("#{data_home}/carmine/game/save.json"), "a/game"
    assert_includes File.read("#{data_home}/carmine/game/save.json.as-found"), "old"
  end

  def test_a_game_keeps_its_save_when_it_is_moved_renamed_or_made_again
    visit make("a/game")
    File.rename("#{folder}/a/game", moved = "#{folder}/renamed")
    assert_equal '"a/game"', visit(moved)

    # As a move to another disk does.
    FileUtils.cp_r(moved, far = "#{folder}/far")
    FileUtils.rm_r(moved)
    assert_equal '"a/game"', visit(far)

    FileUtils.rm_r(far)
    assert_equal '"a/game"', visit(make("far"))
  end

  def test_neither_a_copy_nor_a_stranger_takes_a_save
    visit original = make("a/game")
    FileUtils.cp_r(original, copy = "#{folder}/copy")
    assert_equal "nil", visit(copy)

    FileUtils.rm_r([original, copy])
    assert_equal "nil", visit(make("b/game"))
  end

  def test_a_moved_game_keeps_its_save_when_another_is_played_in_its_old_place_first
    visit make("a/game")
    File.rename("#{folder}/a/game", moved = "#{folder}/moved")
    File.rename(make("other"), "#{folder}/a/game")
    visit "#{folder}/a/game"

    assert_equal ['"a/game"', '"other"'], [moved, "#{folder}/a/game"].map { visit(_1) }
  end

  def test_a_save_comes_along_when_a_fresh_clone_has_an_id
    visit make("game")
    FileUtils.rm_r(game)

    assert_equal '"game"', visit(make("game", id: "com.example.game"))
  end

  def test_a_game_with_an_id_does_not_share_with_a_folder_of_that_name
    named = make("named", id: "game")
    plain = make("a/game")

    assert_equal ["nil", "nil", '"named"'], [named, plain, named].map { visit(_1) }
  end

  def test_a_save_comes_along_when_its_game_is_given_an_id_even_one_in_use
    plant "game"
    games = %w[a/game b/game].map { make(_1) }.each { visit(_1) }
    make("b/game", id: "game")

    assert_equal ['"b/game"', '"a/game"'], games.reverse.map { visit(_1) }
  end

  def test_a_build_needs_an_id_and_names_the_one_that_keeps_the_saves
    plant "first name"
    visit make("first name")
    File.rename("#{folder}/first name", "#{folder}/second")
    result = carmine("build", "second", "out")

    assert_status 1, result
    assert_diagnostic result, "game.json: error:", %("id": "first name",\n), 'use "second" instead'
    write_level [{ mesh: 0 }]
    assert_diagnostic carmine("build", game, "out"), "game.json: error:", '{ "id": "game" }'
    refute_path_exists "#{folder}/out"
    assert_equal '"first name"', visit(make("second", id: "first name"))
  end

  private

  # A game that prints what it finds, and then saves its own place.
  def make(path, **settings)
    write "../#{path}/game.json", { window_width: 32, window_height: 32, **settings }
    write "../#{path}/scripts/main_scene.rb",
          "class MainScene < SceneScript\n  def setup = (p Save[:by]; Save[:by] = #{path.dump})\nend\n"
    File.join(folder, path)
  end

  def plant(name) = write("#{data_home}/carmine/#{name}/save.json", { format: 1, data: { by: "old" } })

  def visit(path)
    result = carmine("run", path, "--frames", 1, env: { "SDL_VIDEO_DRIVER" => "offscreen" })
    assert_status 0, result
    result.lines.first
  end
end
