# frozen_string_literal: true

require "socket"
require "support/window_case"

class WindowTest < WindowCase
  def setup
    write "game.json", { title: "Café Run", window_width: 320, window_height: 200, canvas_width: 160,
                         canvas_height: 100, input: { actions: { jump: %w[key:j key:k key:space] } } }
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup = Scene.create("Probe").add_component(Probe)
      end
    RUBY
    write "scripts/probe.rb", <<~'RUBY'
      class Probe < Behaviour
        BUTTONS = %i[a space left escape left_shift mouse_left mouse_right].freeze

        def start
          $stdout.sync = true
          @typed = ""
          @turned = @jumps = @fixed_jumps = 0
          puts "ready"
        end

        def fixed_update(_dt)
          puts "fixed jump #{@fixed_jumps += 1}" if Input.action_pressed?(:jump)
          puts "jumps #{@jumps} #{@fixed_jumps}" if Input.pressed?(:f1)
        end

        def update(_dt)
          puts "jump #{@jumps += 1}" if Input.action_pressed?(:jump)
          BUTTONS.each do |button|
            puts "#{button} pressed" if Input.pressed?(button)
            puts "#{button} released" if Input.released?(button)
          end
          puts "typed #{@typed += Input.text}" unless Input.text.empty?
          puts "click #{Input.mouse_x.round} #{Input.mouse_y.round}" if Input.mouse_pressed?
          puts "wheel #{Input.wheel}" unless Input.wheel.zero?
          puts "turned #{(@turned += Input.mouse_dx).round}" if Input.mouse_locked? && Input.mouse_dx != 0
          puts "locked" if @locking
          Input.mouse_locked = true if (@locking = Input.pressed?(:l))
          Game.quit if Input.released?(:escape)
        end
      end
    RUBY
  end

  def test_the_window_has_the_games_title_and_size_and_quits_cleanly
    open_probe
    assert_equal "Café Run", xdotool("getwindowname", window).force_encoding(Encoding::UTF_8)
    assert_equal [320, 200], window_size
    xdotool "key", "Escape"
    assert_clean running.finish
  end

  def test_each_of_a_burst_of_taps_is_seen_once_in_update_and_once_in_fixed_update
    open_probe
    xdotool "key", "--delay", 0, "j", "k", "space" # X takes so quick a burst of one key for its repeating
    running.wait_for("three jumps") { running.out.scan(/jump 3$/).size == 2 }
    xdotool "key", "F1"
    assert_equal "jumps 3 3", expect_line(/jumps/)
  end

  def test_each_of_a_burst_of_clicks_is_seen_where_it_was_made
    open_probe
    xdotool(*[20, 100, 200].flat_map { |x| ["mousemove", "--window", window, x, 50, "mousedown", 1, "mouseup", 1] })
    assert_equal ["click 10 25", "click 50 25", "click 100 25"], Array.new(3) { expect_line(/click/) }
  end

  def test_a_repeating_key_types_again_but_is_pressed_once
    open_probe
    xdotool "keydown", "a"
    expect_line(/typed aaa/)
    xdotool "keyup", "a"
    expect_line "a released"
    assert_equal ["a pressed", "a released"], running.out.scan(/^a \w+/)
  end

  def test_text_is_what_was_typed
    open_probe
    xdotool "type", "Hi, 5%"
    expect_line "typed Hi, 5%"
  end

  def test_losing_the_keyboard_releases_keys
    open_probe
    xdotool "mousemove", 0, 0, "keydown", "Left"
    expect_line "left pressed"
    xdotool "windowfocus", xdotool("search", "--maxdepth", 0, "--name", "")
    expect_line "left released"
  end

  def test_the_mouse_is_in_canvas_pixels_at_any_size_of_window
    open_probe
    move_mouse 100, 50
    xdotool "click", 1
    assert_equal "click 50 25", expect_line(/click/)
    xdotool "windowsize", "--sync", window, 680, 300 # three times the canvas, with bars of 100 at the sides
    move_mouse 130, 270
    xdotool "click", 1
    assert_equal "click 10 90", expect_line(/click/)
    xdotool "click", 3, "click", 5
    expect_line "mouse_right released"
    expect_line "wheel -1.0"
  end

  def test_a_locked_mouse_moves_without_end
    open_probe
    move_mouse 160, 100
    xdotool "key", "l"
    expect_line "locked"
    xdotool(*%w[mousemove_relative 150 0] * 20)
    expect_line(/turned [23]\d{3}/)
  end

  def test_without_a_display_it_suggests_headless
    [{}, { "WAYLAND_DISPLAY" => File.join(folder, "no-such-socket") }].each do |env|
      result = carmine("run", game, "--frames", 1, env: { "SDL_VIDEO_DRIVER" => nil }.merge(env))
      assert_status 2, result
      assert_diagnostic result, "cannot open a window", "--headless"
    end
  end

  def test_gnome_gets_x11_unless_the_user_chooses_wayland
    refute tries_wayland?("XDG_CURRENT_DESKTOP" => "ubuntu:GNOME")
    assert tries_wayland?("XDG_CURRENT_DESKTOP" => "KDE")
    assert tries_wayland?("XDG_CURRENT_DESKTOP" => "GNOME", "SDL_VIDEO_DRIVER" => "wayland")
    assert tries_wayland?("XDG_CURRENT_DESKTOP" => "GNOME", "DISPLAY" => nil)
  end

  def test_the_offscreen_driver_can_be_asked_for
    result = carmine("run", game, "--frames", 2, env: { "SDL_VIDEO_DRIVER" => "offscreen" })
    assert_status 0, result
    assert_equal ["ready"], result.lines
  end

  private

  # Whether the game calls on a Wayland socket, which hangs up. If it does not, it must run on X11.
  def tries_wayland?(env)
    path = File.join(Dir.mktmpdir(nil, folder), "wayland")
    UNIXServer.open(path) do |server|
      called = false
      listener = Thread.new { loop { server.accept.tap { called = true }.close } }
      desktop = { "DISPLAY" => display, "WAYLAND_DISPLAY" => path, "SDL_VIDEO_DRIVER" => nil }
      result = carmine("run", game, "--frames", 1, env: desktop.merge(env))
      listener.kill.join
      assert_clean result unless called
      called
    end
  end

  def open_probe
    open_game
    expect_line "ready"
  end
end
