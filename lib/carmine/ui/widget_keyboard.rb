# frozen_string_literal: true

module Carmine
  # Which text field has the keyboard, and what the keys do to it. A field is known by where it is.
  class WidgetKeyboard
    # In frames: how long Backspace is held before it repeats, and between repeats.
    REPEAT_DELAY = 28
    REPEAT_PERIOD = 3

    def initialize
      @frame = nil
      @x = @y = nil
      # The last frame on which the focused field was drawn, and the last on which Tab moved the focus.
      @seen = @tabbed = nil
      @passing = @was_held = false
      @erasing = 0
    end

    # Still true in the frame when a field lets go, so that its Enter or Escape does nothing else.
    def in_use? = held? || (@was_held && @frame == Time.frame)

    # Called once a frame for each field, in the order they are drawn.
    def focused?(x, y, under_mouse, wanted)
      begin_frame unless @frame == Time.frame
      if @passing || (under_mouse && Input.mouse_pressed?) || (wanted && !@x)
        @x = x
        @y = y
        @passing = false
      end
      return false unless @x == x && @y == y

      @seen = @frame
      pass_on if Input.pressed?(:tab) && @tabbed != @frame
      true
    end

    def edit(value, max_length)
      value = value.scrub.sub(/\X\z/, "") if erase?
      typed = Input.text
      return value if typed.empty?

      value + typed.gsub(/[[:cntrl:]]/, "")[0, [max_length - value.length, 0].max]
    end

    # Enter ends the typing.
    def submit?
      return false unless Input.pressed?(:enter) || Input.pressed?(:numpad_enter)

      @x = nil
      true
    end

    private

    def held? = !@x.nil? && Time.frame - @seen <= 1

    def begin_frame
      @was_held = held?
      @passing &&= @was_held
      @x = nil if !@was_held || Input.mouse_pressed? || Input.pressed?(:escape)
      @erasing = Input.down?(:backspace) && !Input.pressed?(:backspace) ? @erasing + 1 : 0
      @frame = Time.frame
    end

    # The next field to be drawn takes the focus: after the last one, that is the first of the next frame.
    def pass_on
      @passing = true
      @tabbed = @frame
    end

    def erase? = Input.pressed?(:backspace) || (@erasing >= REPEAT_DELAY && (@erasing % REPEAT_PERIOD).zero?)
  end
  private_constant :WidgetKeyboard
end
