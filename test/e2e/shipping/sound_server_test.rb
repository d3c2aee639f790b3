# frozen_string_literal: true

require "support/standalone_case"
require "support/wave"

# Plays on a real PulseAudio server of the test's own, and listens to its null sink.
class SoundServerTest < StandaloneCase
  RATE = 8000
  PITCH = 400
  LEVEL = 0.25

  def setup
    need "pulseaudio", "parec"
    write "game.json", { id: "sound-server-test", window_width: 64, window_height: 64, script_budget_ms: 60_000 }
    write "sounds/theme.wav", Wave.tone(PITCH, seconds: 11, level: LEVEL, rate: RATE)
    write "sounds/click.wav", Wave.tone(1000, seconds: 0.1)
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup
          $stdout.sync = true
          Audio.music :theme
        end

        def update(_dt)
          @click ||= Audio.play(:click) if File.exist?(#{cue.dump})
          puts @over = "over" if !@over && @click && !@click.playing?
        end
      end
    RUBY
    start_sound_server
  end

  def test_a_game_is_heard_from_the_clone
    player = start("run", game, env: desktop)
    assert_music_is_heard
    assert_empty player.err
  end

  def test_a_built_game_is_heard
    assert_clean carmine("build", game, "out")
    player = start_bare("#{folder}/out/game", env: desktop)
    assert_music_is_heard
    assert_empty player.err
  end

  def test_music_goes_on_after_each_restart_of_the_server_and_sounds_end_meanwhile
    player = start("run", game, env: desktop)
    assert_music_is_heard
    @sound_server.kill
    player.wait_for("a warning") { player.err.include?("silent") }
    File.write(cue, "")
    player.wait_for "over"
    2.times do
      start_sound_server
      assert_music_is_heard
      @sound_server.kill
    end

    assert_equal 1, player.err.scan("warning: the game is silent, as no sound device opens").size
  end

  private

  def socket = File.join(folder, "socket")
  def cue = File.join(folder, "cue")

  def private_session
    { "HOME" => folder, "XDG_CONFIG_HOME" => folder, "XDG_RUNTIME_DIR" => folder, "PULSE_SERVER" => "unix:#{socket}",
      "DBUS_SESSION_BUS_ADDRESS" => "disabled:", "DBUS_SYSTEM_BUS_ADDRESS" => "disabled:" }
  end

  def desktop = private_session.merge("ALSOFT_DRIVERS" => "pulse", "SDL_VIDEO_DRIVER" => "offscreen")

  def start_tool(*command) = start_bare(*command, env: private_session.merge("PATH" => ENV.fetch("PATH")))

  def start_sound_server
    FileUtils.rm_f(socket)
    @sound_server = start_tool("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                               "--disable-shm", "--realtime=no", "--high-priority=no",
                               "-L", "module-null-sink sink_name=ear norewinds=1",
                               "-L", "module-native-protocol-unix socket=#{socket} auth-anonymous=1")
    @sound_server.wait_for("its socket") { File.socket?(socket) }
  end

  # Waits for a tenth of a second that holds the music at its own level.
  def assert_music_is_heard
    path = File.join(folder, "heard.raw")
    File.write(path, "")
    ear = start_tool("parec", "--device=ear.monitor", "--format=s16le", "--channels=1", "--rate=#{RATE}",
                     "--latency-msec=50", path)
    ear.wait_for("the music") do
      samples = File.binread(path).unpack("s<*").last(RATE / 10).map { _1 / 32_768.0 }
      samples.size == RATE / 10 && (Wave.new([samples], RATE).level(PITCH, 0..) - LEVEL).abs < 0.02
    end
    ear.kill
    pass
  end
end
