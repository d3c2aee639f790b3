# frozen_string_literal: true

require_relative "support/game_case"
require_relative "support/wave"

# Listens to what OpenAL really mixed.
class AudioTest < GameCase
  LEVEL = 0.25

  def setup
    write "sounds/beep.wav", Wave.tone(440, seconds: 0.3)
    write "sounds/hum.wav", Wave.tone(1000, seconds: 0.1)
  end

  def test_a_silent_game_writes_exactly_one_step_of_silence_a_frame
    mix = record("", frames: 7)

    assert_equal [2, 44_100, 7 * 735, 0], [mix.channels.size, mix.rate, mix.length, mix.peak]
  end

  def test_a_sound_plays_once_at_its_own_level_from_its_frame
    mix = record("after(0.2) { Audio.play :beep }")

    assert_equal 0, mix.peak(0..0.18)
    2.times { |channel| assert_level LEVEL, mix.level(440, 0.25..0.45, channel:) }
    assert_equal 0, mix.peak(0.55..)
  end

  def test_volume_pitch_and_the_master_volume
    mix = record("Audio.volume = 0.5; Audio.play :beep, volume: 0.5, pitch: 2; Audio.play :hum, volume: 3")

    assert_level LEVEL / 4, mix.level(880, 0.02..0.12)
    assert_level LEVEL * 1.5, mix.level(1000, 0.02..0.07)
    assert_equal 0, mix.peak(0.18..)
  end

  def test_a_loop_is_changed_and_stopped_through_its_handle
    mix = record(<<~RUBY)
      hum = Audio.play("hum.wav", loop: true)
      after(0.4) { hum.pitch = 1.5; hum.volume = 0.5 }
      after(0.8) { hum.stop }
    RUBY

    assert_level LEVEL, mix.level(1000, 0.05..0.35)
    assert_level LEVEL / 2, mix.level(1500, 0.45..0.75)
    assert_equal 0, mix.peak(0.85..)
  end

  # sndfile-convert brings some formats up to full scale, so the tones begin there.
  def test_every_format_plays_from_memory_and_as_a_stream
    pitches = %w[wav ogg mp3 flac].product([0.5, 10.5]).each_with_index.map do |(format, seconds), index|
      pitch = 300 + (index * 100)
      source = File.join(folder, "source.wav")
      File.binwrite(source, Wave.tone(pitch, seconds:, level: 0.99, rate: 16_000))
      system "sndfile-convert", source, place("sounds/#{pitch}.#{format}"), exception: true
      pitch
    end
    mix = record("#{pitches}.each { |pitch| Audio.play pitch.to_s, volume: 0.08 }", frames: 30)

    pitches.each { |pitch| assert_in_delta 0.08, mix.level(pitch, 0.2..0.4), 0.012, "#{pitch} Hz" }
  end

  def test_stereo_keeps_its_sides
    write "sounds/pair.wav", Wave.tone(300, 700, seconds: 0.3)
    mix = record("Audio.play :pair", frames: 15)

    assert_equal([[1, 0], [0, 1]],
                 [0, 1].map { |channel| [300, 700].map { (mix.level(_1, 0.1..0.2, channel:) / LEVEL).round(1) } })
  end

  def test_a_stream_loops_without_a_gap
    write "sounds/theme.wav", Wave.tone(100, seconds: 10.2, rate: 8000)
    mix = record("Audio.music(:theme).pitch = 8", frames: 90)

    assert_level LEVEL, mix.level(800, 1.2..1.4)
  end

  def test_music_fades_in_across_and_out
    write "sounds/theme.wav", Wave.tone(300, seconds: 11, rate: 8000)
    mix = record(<<~RUBY, frames: 130)
      Audio.music :theme, fade: 0.4
      after(0.6) { Audio.music :hum, fade: 0.5 }
      after(1.4) { Audio.stop_music fade: 0.5 }
    RUBY

    assert_operator mix.peak(0..0.04), :<, LEVEL / 4
    assert_level LEVEL, mix.level(300, 0.45..0.55)
    [300, 1000].each { |pitch| assert_in_delta LEVEL * 0.7, mix.level(pitch, 0.8..0.9), 0.025 }
    assert_level 0, mix.level(300, 1.2..1.3)
    assert_level LEVEL, mix.level(1000, 1.2..1.3)
    assert_in_delta LEVEL * 0.7, mix.level(1000, 1.6..1.7), 0.025
    assert_equal 0, mix.peak(1.95..)
  end

  def test_a_placed_sound_is_heard_from_the_camera_even_if_it_is_stereo
    write "sounds/pair.wav", Wave.tone(500, 500, seconds: 0.1)
    mix = record(<<~RUBY)
      camera = Camera.main.transform
      camera.position = [100, 0, 0]
      camera.rotation = [0, 0, 0]
      Audio.play_at :pair, [104, 0, 0], loop: true
      after(0.3) { camera.rotation = [0, 180, 0] }
      after(0.6) { camera.position = [84, 0, 0] }
    RUBY
    right, left, far = [0.1..0.2, 0.4..0.5, 0.7..0.8].map { |time| [0, 1].map { mix.level(500, time, channel: _1) } }

    assert_operator right[1], :>, [LEVEL / 2, right[0] * 4].max
    assert_level right[1], left[0]
    assert_level right[0], left[1]
    assert_level left[0] / 4, far[0]
  end

  def test_a_sound_moves_with_its_object
    mix = record(<<~RUBY, frames: 30)
      Camera.main.transform.position = [0, 0, 0]
      bee = Scene.create("Bee", position: [-3, 0, 0])
      Audio.play_at :hum, bee, loop: true
      after(0.2) { bee.transform.x = 3 }
    RUBY

    assert_operator mix.level(1000, 0.05..0.15), :>, mix.level(1000, 0.05..0.15, channel: 1) * 4
    assert_operator mix.level(1000, 0.3..0.4, channel: 1), :>, mix.level(1000, 0.3..0.4) * 4
  end

  def test_a_flood_of_sounds_keeps_the_music_and_the_newest
    write "sounds/last.wav", Wave.tone(700, seconds: 0.3)
    mix = record("Audio.music :hum; 500.times { Audio.play :beep, volume: 0.01 }; Audio.play :last", frames: 15)

    [1000, 700].each { |pitch| assert_level LEVEL, mix.level(pitch, 0.1..0.2) }
    assert_level LEVEL * 0.62, mix.level(440, 0.1..0.2)
  end

  def test_a_loud_mix_is_limited_rather_than_clipped
    mix = record("12.times { Audio.play :beep }", frames: 15)

    assert_operator mix.level(440, 0.1..0.2), :>, 0.5
    assert_operator mix.level(1320, 0.1..0.2), :<, 0.03
  end

  def test_music_goes_on_while_a_frame_is_stuck
    write "sounds/theme.wav", Wave.tone(300, seconds: 11, rate: 8000)
    heard = File.join(folder, "heard.wav")
    settings = write("../alsoft.conf", "sample-type=int16\nchannels=stereo\nfrequency=44100\n[wave]\nfile=#{heard}\n")
    scene "Audio.music :theme; after(0.01) { sleep 0.01 until File.size(#{heard.dump}) > 300_000; Game.quit }"

    assert_clean play_in_window("ALSOFT_DRIVERS" => "wave", "ALSOFT_CONF" => settings)
    mix = Wave.read(heard)

    assert_level LEVEL, mix.level(300, (mix.length.fdiv(mix.rate) - 1).then { _1.._1 + 0.5 })
  end

  def test_with_no_sound_card_the_game_runs_and_warns_once
    write "../empty.conf", ""
    scene "beep = Audio.play(:beep); sequence { wait_until { !beep.playing? }; puts :over; Game.quit }"
    result = play_in_window("ALSOFT_DRIVERS" => "alsa", "ALSA_CONFIG_PATH" => File.join(folder, "empty.conf"))

    assert_status 0, result
    assert_match(/\Awarning: the game is silent, as no sound device opens.*\n\z/, result.err)
    assert_equal ["over"], result.lines
  end

  def test_a_damaged_sound_is_an_error_that_names_it_and_nothing_else_is_printed
    noise = Random.new(1).bytes(5000)
    { "noise.wav" => noise, "noise.mp3" => "\xFF\xFB\x90\x00".b + noise, "noise.ogg" => "OggS#{noise}",
      "empty.flac" => "", "hollow.wav" => Wave.tone(440, seconds: 0) }.each do |file, bytes|
      write "sounds/#{file}", bytes
      scene "Audio.play #{file.dump}"
      result = play

      assert_diagnostic result, "sounds/#{file}", "cannot play this sound"
      assert_equal result.err, result.diagnostics.first
    end
  end

  def test_the_option_needs_headless_and_a_place_to_write
    scene ""

    assert_status 2, carmine("run", game, "--audio", "mix.wav")
    assert_diagnostic play("--audio", "nowhere/mix.wav"), "nowhere/mix.wav", "cannot write"
  end

  private

  def scene(code) = write("scripts/main_scene.rb", "class MainScene < SceneScript\ndef setup\n#{code}\nend\nend\n")

  def record(code, frames: 60)
    scene code
    assert_clean play("--audio", "mix.wav", frames:)
    Wave.read(File.join(folder, "mix.wav"))
  end

  def play_in_window(env)
    write "game.json", { window_width: 64, window_height: 64, script_budget_ms: 60_000 }
    carmine("run", game, env: env.merge("SDL_VIDEO_DRIVER" => "offscreen"))
  end

  def assert_level(expected, actual) = assert_in_delta(expected, actual, 0.01)
end
