class InputTest < GameTest
  def test_a_key_is_pressed_then_down_then_released
    key_down :a
    step
    assert_equal [true, true, false], state(:a)
    step
    assert_equal [false, true, false], state(:a)
    key_up :a
    step
    assert_equal [false, false, true], state(:a)
    step
    assert_equal [false, false, false], state(:a)
  end

  def test_a_key_has_many_spellings
    down :space, :left, :right_shift, :pad_dpad_up
    [" ", "Space", "key:space", :kbleft, "ArrowLeft", :shift, :gpup, "pad:up"].each { assert Input.down?(_1), _1 }
    [:right, :left_shift, :gpleft, "mouse:left"].each { refute Input.down?(_1), _1 }
  end

  def test_a_press_is_seen_once_by_each_hook_at_any_number_of_steps_a_frame
    [0.25, 1, 3].each.with_index(1) do |scale, presses|
      Time.scale = scale
      hold :space, frames: 3
      step 8
      assert_equal [presses, presses], jumps
    end
  end

  def test_a_press_while_time_stands_still_does_not_act_later
    step
    Time.scale = 0
    press :space
    step
    Time.scale = 1
    step 2
    assert_equal [1, 0], jumps
  end

  def test_the_default_actions
    { jump: %i[space pad_a], fire: %i[left_control enter pad_x], run: %i[left_shift] }.each do |action, keys|
      keys.each do |key|
        down key
        assert Input.action?(action) && Input.action_pressed?(action), key
        key_up key
        step
        assert Input.action_released?(action) && !Input.action?(action), key
      end
    end
  end

  def test_the_default_axes
    down :w, :left
    assert_equal [-1.0, 1.0], [Input.axis(:horizontal), Input.axis("vertical")]
    down :d, :up
    assert_equal [0.0, 1.0], [Input.axis(:horizontal), Input.axis(:vertical)]
  end

  def test_game_json_defines_actions_and_axes
    down "pad:start", :q
    assert Input.action_pressed?(:pause)
    assert_equal(-1.0, Input.axis(:zoom))
  end

  def test_scripts_define_and_redefine_them
    refute Input.action?(:jump)
    Input.define_action :jump, [:j, "mouse:right"]
    Input.define_axis :lean, negative: :z, positive: %i[x v]
    down :space, :v
    refute Input.action?(:jump)
    assert_equal 1.0, Input.axis(:lean)
    down :mouse_right
    assert Input.action_pressed?(:jump)
  end

  # Whichever runs second finds the script already loaded.
  %w[one another].each do |name|
    define_method :"test_#{name}_test_keeps_only_what_a_script_defined_as_it_loaded" do
      down :c
      assert Input.action?(:crouch)
      assert_raises(ArgumentError) { Input.action?(:dash) }
      Input.define_action :dash, :c
      assert Input.action?(:dash)
    end
  end

  def test_an_unknown_name_raises_with_the_nearest
    assert_suggests("space") { Input.down?(:spcae) }
    assert_suggests("space") { press :spcae }
    assert_suggests("jump") { Input.action_pressed?(:jmup) }
    assert_suggests("horizontal") { Input.axis(:horizontl) }
    assert_suggests("middle") { Input.mouse_down?(:midle) }
    assert_suggests("start") { Input.gamepad.down?(:strat) }
    assert_suggests("escape") { Input.define_action :jump, :escpae }
    assert_raises(TypeError) { Input.down?(nil) }
    assert_raises(ArgumentError) { Input.gamepad(8) }
  end

  def test_the_mouse
    move_mouse 10, 20
    step
    move_mouse 40, 15
    down :mouse_left
    assert_equal [40, 15, 30, -5], [Input.mouse_x, Input.mouse_y, Input.mouse_dx, Input.mouse_dy]
    assert Input.mouse_down? && Input.mouse_pressed?(:left) && !Input.mouse_down?(:right)
    key_up :mouse_left
    step
    assert_equal [40, 0, true], [Input.mouse_x, Input.mouse_dx, Input.mouse_released?]
    Input.mouse_locked = true
    assert_predicate Input, :mouse_locked?
  end

  def test_the_wheel_and_a_click_last_one_frame
    scroll(-2)
    click 5, 5, button: :right
    assert_equal [-2, true, true], [Input.wheel, Input.mouse_pressed?(:right), Input.mouse_released?(:right)]
    step
    assert_equal [0, false], [Input.wheel, Input.mouse_pressed?(:right)]
  end

  def test_text_lasts_one_frame
    type "héllo"
    assert_equal "héllo", Input.text
    step
    assert_equal "", Input.text
  end

  def test_a_gamepad_is_read_apart_from_the_keyboard_and_other_gamepads
    assert_empty Input.gamepads
    down :pad_a, :d
    pad = Input.gamepad(0)
    assert_equal [pad], Input.gamepads
    assert pad.connected? && pad.pressed?(:a) && pad.action?(:jump)
    assert_equal 0.0, pad.axis(:horizontal)
    refute Input.gamepad(1).connected? || Input.gamepad(1).down?(:a)
  end

  private

  def down(*keys)
    keys.each { key_down _1 }
    step
  end

  def state(key) = [Input.pressed?(key), Input.down?(key), Input.released?(key)]

  def jumps = find!("Counter").get_component(JumpCounter).counts

  def assert_suggests(name, &)
    assert_includes assert_raises(ArgumentError, &).message, "did you mean \"#{name}\"?"
  end
end
