require_relative "ui_case"

class ButtonTest < UICase
  def setup
    super
    @clicks = 0
    @shown = true
    draw { @clicks += 1 if @shown && UI.button("Go", x: 10, y: 10, width: 80, height: 30, background: :navy) }
  end

  def mouse(x, y, down:)
    move_mouse(x, y)
    down ? key_down(:mouse_left) : key_up(:mouse_left)
    step
  end

  def test_a_click_counts_once_and_only_on_the_button
    assert_includes screen_text, "Go"
    click(20, 20)
    step(3)
    click(90, 20)
    assert_equal 1, @clicks
  end

  def test_it_waits_for_the_release
    mouse(20, 20, down: true)
    step(5)
    assert_equal 0, @clicks
    mouse(30, 30, down: false)
    assert_equal 1, @clicks
  end

  def test_dragging_off_it_or_onto_it_is_no_click
    mouse(20, 20, down: true)
    mouse(120, 20, down: false)
    mouse(120, 20, down: true)
    mouse(20, 20, down: false)
    assert_equal 0, @clicks
  end

  def test_a_press_from_before_it_appeared_is_no_click
    mouse(20, 20, down: true)
    @shown = false
    mouse(20, 20, down: false)
    mouse(20, 20, down: true)
    @shown = true
    mouse(20, 20, down: false)
    assert_equal 0, @clicks
  end

  def test_a_click_does_not_fall_through_to_the_next_page
    page = :title
    draw do
      page = :options if page == :title && UI.button("Options", x: 0, y: 0)
      page = :title if page == :options && UI.button("Back", x: 0, y: 0)
    end
    click(5, 5)
    assert_equal :options, page
  end

  def test_it_works_in_a_pause
    Game.pause
    mouse(20, 20, down: true)
    mouse(20, 20, down: false)
    assert_equal 1, @clicks
  end

  def test_it_lightens_under_the_mouse_and_darkens_when_held
    assert_equal [0, 0, 128], color_at(12, 12)
    mouse(20, 20, down: false)
    assert_operator color_at(12, 12)[2], :>, 128
    mouse(20, 20, down: true)
    assert_operator color_at(12, 12)[2], :<, 128
  end
end
