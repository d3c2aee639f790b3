# frozen_string_literal: true

require "support/window_case"

# Presses keys by their place, in layouts that have dead keys.
class DeadKeysTest < WindowCase
  # X11's key codes.
  KEYS = { w: 25, e: 26, d: 40, space: 65, left_bracket: 34, backtick: 49, equals: 21, up: 111, escape: 9, enter: 36,
           f1: 67, numpad_enter: 104, backspace: 22, shift: 50 }.freeze
  LAYOUTS = { "fr" => %i[left_bracket], "de" => %i[backtick equals] }.freeze
  FOLLOWERS = %i[w e d space up escape enter f1 numpad_enter].freeze

  def test_every_key_is_seen_by_a_game_that_reads_no_text = assert_every_key_is_seen("")
  def test_every_key_is_seen_by_a_game_that_always_reads_text = assert_every_key_is_seen("Input.text")

  def test_a_field_composes_accents_and_a_replay_types_the_same
    open_with "fr", <<~RUBY, "--record", "run.replay"
      @name = UI.text_field(@name || "", x: 0, y: 0, focus: true) { puts "name \#{_1}"; Game.quit }
    RUBY
    press :left_bracket, :e, :w, :left_bracket, :backspace, :e, :enter
    expect_line "name êze"
    assert_clean running.finish

    replayed = play("--replay", "run.replay", frames: nil)
    assert_clean replayed
    assert_includes replayed.lines, "name êze"
  end

  def test_a_script_that_reads_text_only_when_a_key_is_pressed_gets_it
    open_with "fr", %(puts "typed \#{Input.text}" if Input.pressed?(:w))
    xdotool "keydown", KEYS[:shift], "key", KEYS[:w], "keyup", KEYS[:shift]
    expect_line "typed Z"
    press :w
    expect_line "typed z"
  end

  def test_accents_are_composed_for_a_script_that_reads_text_in_every_other_frame
    open_with "de", %(puts "typed \#{Input.text}" if (Time.frame.even? || Input.pressed?(:e)) && !Input.text.empty?)
    press :backtick
    expect_line "released backtick"
    press :e
    expect_line "typed ê"
  end

  def test_accents_are_not_composed_long_after_the_last_read
    open_with "de", <<~RUBY
      Input.text if Input.pressed?(:f1)
      after(1.5) { puts "rested" } if Input.pressed?(:f1)
      puts "typed \#{Input.text}" if Input.pressed?(:e)
    RUBY
    press :f1
    expect_line "rested"
    press :backtick, :e
    expect_line(/\Atyped \^?e\z/)
  end

  private

  def assert_every_key_is_seen(code)
    LAYOUTS.each do |layout, dead_keys|
      open_with layout, code
      dead_keys.product(dead_keys + FOLLOWERS).flatten.each do |key|
        press key
        expect_line "pressed #{key}"
        expect_line "released #{key}"
      end
      assert_equal 2 * dead_keys.size * (dead_keys + FOLLOWERS).size, running.out.scan("pressed").size
      running.kill
    end
  end

  def press(*keys) = xdotool("key", *KEYS.values_at(*keys).map { format("%02d", _1) })

  def open_with(layout, update, *arguments)
    need "setxkbmap"
    write "game.json", { window_width: 64, window_height: 64 }
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup = $stdout.sync = true

        def update(_dt)
          puts "ready" if Time.frame == 3
          #{KEYS.keys}.each do |key|
            puts "pressed \#{key}" if Input.pressed?(key)
            puts "released \#{key}" if Input.released?(key)
          end
          #{update}
        end
      end
    RUBY
    # The keyboard that xdotool types on takes a layout only once it has been used.
    press :shift
    system "setxkbmap", "-display", display, layout, exception: true
    open_game(*arguments, env: { "LC_ALL" => "C.UTF-8", "XMODIFIERS" => nil })
    expect_line "ready"
  end
end
