# frozen_string_literal: true

require "support/game_case"

# The save and the recording that commit b4bcef7 wrote, in test/games/stored.
class StoredFilesTest < GameCase
  def setup = FileUtils.cp_r(File.join(ROOT, "test/games/stored/."), game)

  def test_the_save_opens_whole_and_a_write_keeps_all_of_it
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup
          p Values.differing_from_save
          Save[:more] = 1
          Save.delete(:more)
        end
      end
    RUBY
    2.times do
      result = play("--save-dir", place("test"))
      assert_clean result
      assert_equal ["[]"], result.lines
    end
  end

  def test_the_recording_plays_whole
    assert_clean play("--replay", recording, frames: nil)
  end

  # As after a change to the engine's physics.
  def test_a_recording_whose_checksums_differ_plays_to_its_end_and_says_why_that_may_be
    File.binwrite(recording, File.binread(recording).gsub(/^check \d+/, "check 1"))
    File.write(place("scripts/walk_scene.rb"), "class WalkScene\n  def on_destroy = p(Time.frame)\nend\n", mode: "a")
    result = play("--replay", recording, frames: nil)

    assert_status 1, result
    assert_equal ["8"], result.lines
    assert_diagnostic result, "walk.replay: error: frame 1 of 8 differs", "another version of Carmine", "plays on"
  end

  private

  def recording = place("test/walk.replay")
end
