class AudioTest < GameTest
  def setup = load_scene("main")

  def test_a_sound_goes_by_several_names
    [:beep, "beep", "beep.wav", "sounds/beep.wav", "steps/Grass"].each { |name| Audio.play(name) }
    Audio.play_at(:theme, [1, 2, 3])
    Audio.music(:beep)

    assert_equal %w[beep beep beep beep steps/Grass theme], sounds_played
  end

  def test_a_missing_sound_is_named_with_its_likely_spelling
    { "Beep" => "sounds/beep.wav", "beep.ogg" => "sounds/beep.wav", "steps/grass" => "sounds/steps/Grass.WAV",
      "thene" => "sounds/theme.flac" }.each do |name, file|
      error = assert_raises(Carmine::Error) { Audio.play(name) }

      assert_equal "sounds/#{name}: there is no such sound; did you mean \"#{file}\"?", error.message
    end
    assert_empty sounds_played
  end

  def test_a_damaged_sound_raises_and_leaves_the_music_alone
    Audio.music(:theme)

    assert_match "sounds/broken.ogg", assert_raises(Carmine::Error) { Audio.music(:broken) }.message
    assert_equal "theme", Audio.current_music
  end

  def test_a_name_cannot_leave_the_game
    assert_match "outside the game", assert_raises(Carmine::Error) { Audio.play("../../beep.wav") }.message
  end

  def test_numbers_that_make_no_sense_are_refused
    beep = Audio.play(:beep)
    [-> { Audio.play(:beep, volume: -1) }, -> { Audio.play(:beep, pitch: 0) }, -> { beep.pitch = Float::NAN },
     -> { Audio.play_at(:beep, [0, 0, 0], radius: 0) }, -> { Audio.music(:theme, fade: -1) },
     -> { Audio.volume = Float::INFINITY }].each { |call| assert_raises(ArgumentError, &call) }

    assert_equal [1, 1, nil], [beep.pitch, Audio.volume, Audio.current_music]
  end

  def test_a_sound_lasts_as_long_as_its_file_at_its_pitch_even_in_a_pause
    plain = Audio.play(:beep)
    quick = Audio.play(:beep, pitch: 2)
    Game.pause
    step 17

    assert_equal [true, false], [plain.playing?, quick.playing?]
    step 15
    refute Audio.playing?(:beep)
    plain.volume = 0.5
    plain.stop
  end

  def test_stop_takes_a_handle_a_name_or_nothing
    sounds = [Audio.play(:beep), Audio.play(:beep), Audio.play(:beep), Audio.play(:theme), Audio.music(:theme)]
    Audio.stop(sounds.first)

    assert_equal [false, true, true, true, true], sounds.map(&:playing?)
    Audio.stop(:beep)
    assert_equal [false, false, false, true, true], sounds.map(&:playing?)
    Audio.stop
    assert_empty sounds.select(&:playing?)
  end

  def test_music_carries_on_when_asked_for_again_even_from_a_fade
    first = Audio.music(:theme)
    step
    Audio.stop_music(fade: 0.2)
    step 5
    assert_nil Audio.current_music
    Audio.music(:theme)
    step 40

    assert_predicate first, :playing?
    assert_equal "theme", Audio.current_music
  end

  def test_a_level_takes_its_loops_and_placed_sounds_with_it
    sounds = [Audio.music(:theme), Audio.play(:beep), Audio.play(:beep, loop: true), Audio.play_at(:beep, [0, 0, 0])]
    load_scene "main"

    assert_equal [true, true, false, false], sounds.map(&:playing?)
  end

  def test_an_object_takes_its_loop_with_it_but_not_its_last_cry
    bee = Scene.create("Bee")
    sounds = [Audio.play_at(:beep, bee, loop: true), Audio.play_at(:beep, bee)]
    bee.destroy
    step 2

    assert_equal [false, true], sounds.map(&:playing?)
  end

  2.times do |round|
    define_method(:"test_each_test_begins_in_silence_#{round}") do
      assert_equal [nil, 1, 1, []], [Audio.current_music, Audio.volume, Audio.music_volume, sounds_played]
      Audio.music(:theme)
      Audio.play(:beep)
      Audio.volume = Audio.music_volume = 0.5
    end
  end
end
