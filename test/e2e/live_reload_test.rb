# frozen_string_literal: true

require "support/window_case"

class LiveReloadTest < WindowCase
  def setup
    write "game.json", { window_width: 320, window_height: 240, background: "navy" }
  end

  def test_saving_a_script_reloads_it_however_the_editor_saves
    path = write("scripts/main_scene.rb", scene("first"))
    open_game
    expect_line "first"

    File.write(path, scene("overwritten"))
    expect_line "overwritten"

    File.write("#{path}.tmp", scene("renamed"))
    File.rename("#{path}.tmp", path)
    expect_line "renamed"

    write "scripts/new/words.rb", "module Words\n  WORD = 'from a new folder'\nend\n"
    File.rename(path, "#{path}~")
    File.write(path, scene("\#{Words::WORD}"))
    expect_line "from a new folder"
  end

  def test_saving_the_target_of_a_link_reloads_the_script
    target = write("../shared/scene.rb", scene("first"))
    File.symlink(target, place("scripts/main_scene.rb"))
    open_game
    expect_line "first"

    File.write(target, scene("second"))
    expect_line "second"
  end

  def test_the_latest_error_shows_until_it_is_mended
    assert_color [111, 7, 32], bottom_corner("def update(dt) = raise('boom')")
    assert_color [0, 0, 128], bottom_corner(<<~RUBY)
      def update(dt) = Time.frame == 1 ? Debug.error("boom") : Game.reload_scripts
    RUBY
  end

  private

  def scene(word) = <<~RUBY
    class MainScene < SceneScript
      def update(dt) = (puts(@said = "#{word}") if @said != "#{word}")
    end
  RUBY

  def bottom_corner(body)
    write "scripts/main_scene.rb", "class MainScene < SceneScript\n#{body}\nend\n"
    path = File.join(folder, "window.png")
    carmine("run", game, "--frames", 3, "--screenshot", path, env: { "DISPLAY" => display })
    Picture.read(path)[1, 238]
  end
end
