require_relative "ui_case"

class TextFieldTest < UICase
  def setup
    super
    @sent = []
    draw do
      @name = UI.text_field(@name, x: 0, y: 0, width: 100, placeholder: "Name", max_length: 8) { |name| @sent << name }
      @room = UI.text_field(@room, x: 0, y: 50, width: 100, background: :black)
    end
  end

  def test_only_the_clicked_field_takes_typing
    type("lost")
    assert_includes screen_text, "Name"
    refute_predicate UI, :typing?
    click(10, 10)
    type("Zoë")
    click(10, 60)
    type("hall")
    assert_predicate UI, :typing?
    assert_equal %w[Zoë hall], [@name, @room]
    refute_includes screen_text, "Name"
  end

  def test_backspace_removes_a_whole_character_and_repeats_when_held
    click(10, 60)
    type("abcdefe\u0301")
    press(:backspace)
    assert_equal "abcdef", @room
    hold(:backspace, frames: 10)
    assert_equal "abcde", @room
    hold(:backspace, frames: 60)
    assert_equal "", @room
  end

  def test_length_is_limited_and_control_characters_are_dropped
    click(10, 10)
    type("a\nb\tcdefghijk")
    type("more")
    assert_equal "abcdefgh", @name
  end

  def test_enter_sends_the_value_and_lets_go
    click(10, 10)
    type("Al")
    press(:enter)
    type("more")
    press(:enter)
    assert_equal [["Al"], "Al"], [@sent, @name]
  end

  def test_escape_or_a_click_elsewhere_lets_go
    click(10, 10)
    press(:escape)
    assert_predicate UI, :typing?
    type("a")
    refute_predicate UI, :typing?
    click(10, 10)
    click(150, 10)
    type("b")
    assert_equal [[], ""], [@sent, @name]
  end

  def test_tab_goes_round_the_fields
    click(10, 10)
    press(:tab)
    type("second")
    press(:tab)
    type("first")
    assert_equal %w[first second], [@name, @room]
  end

  def test_a_field_can_take_the_keyboard_and_loses_it_when_it_goes
    draw { @name = UI.text_field(@name, x: 5, y: 5, focus: true) }
    type("hi")
    assert_equal "hi", @name
    draw { nil }
    step
    refute_predicate UI, :typing?
  end

  def test_long_text_stays_inside_the_field
    click(10, 60)
    type("█" * 30)
    assert_equal [[0, 0, 0], WHITE, WHITE, [0, 0, 0]], ([4, 12, 88, 96].map { |x| color_at(x, 70) })
    assert_equal BACKGROUND, color_at(104, 70)
  end
end
