# frozen_string_literal: true

# format_1.replay stands for the recordings that people have kept. It must play as it is, so never record it anew.
class ReplayTest < GameTest
  RECORDING = "format_1.replay"

  def test_a_recording_of_format_1_plays_and_leaves_the_game_to_the_test
    assert_replays RECORDING
    assert_equal 8, Time.frame
    assert_equal 9, Save[:start]
    assert_equal ["two words", "", "é%"], ARGV
    step

    assert_equal 9, Time.frame
  end

  def test_what_the_test_did_before_does_not_matter
    Save[:start] = 100
    Array.new(5) { Scene.create("Litter") }.first(3).each(&:destroy)
    key_down :left
    step 3

    2.times { assert_nil replay("test/#{RECORDING}") }
  end

  def test_the_next_test_has_its_own_arguments_and_save
    assert_empty ARGV
    assert_equal 0, find!("Walker").transform.x
  end

  def test_the_first_frame_that_differs_is_given_and_the_rest_is_played
    frames = []
    differing = replay(RECORDING) do |frame|
      frames << frame
      find!("Hat").transform.x = 1e-9 if frame == 2
    end

    assert_equal 3, differing
    assert_equal [*1..8], frames
  end

  def test_assert_replays_names_the_frame
    failure = assert_raises(Minitest::Assertion) { assert_replays(RECORDING) { find!("Hat").visible = false } }

    assert_match(/format_1.replay: frame 2 of 8 differs/, failure.message)
  end

  def test_a_game_that_quits_early_differs
    assert_equal 4, replay(RECORDING) { |frame| Game.quit if frame == 3 }
  end

  def test_a_missing_recording_is_an_error
    assert_match(/cannot read this file/, assert_raises(Carmine::Error) { replay("absent.replay") }.message)
  end
end
