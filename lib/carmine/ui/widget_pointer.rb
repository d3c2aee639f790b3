# frozen_string_literal: true

module Carmine
  # The mouse as buttons see it: a click is a press and a release that both fall on one button.
  class WidgetPointer
    HOVERED = "#ffffff24"
    HELD = "#00000040"

    def initialize
      @frame = nil
      @armed = false
      @press_x = @press_y = 0.0
    end

    def over?(x, y, width, height) = !Input.mouse_locked? && inside?(Input.mouse_x, Input.mouse_y, x, y, width, height)

    # The colour to lay over a button, if the mouse is on it.
    def shade(x, y, width, height)
      return unless over?(x, y, width, height)

      Input.mouse_down? && pressed_in?(x, y, width, height) ? HELD : HOVERED
    end

    # A click goes to one button only, and not also to the one that takes its place on the next page of a menu.
    def take_click?(x, y, width, height)
      return false unless pressed_in?(x, y, width, height) && Input.mouse_released? && over?(x, y, width, height)

      @armed = false
      true
    end

    private

    def pressed_in?(x, y, width, height)
      follow_mouse unless @frame == Time.frame
      @armed && inside?(@press_x, @press_y, x, y, width, height)
    end

    def follow_mouse
      # A press counts only while buttons stay on screen, so that a shot does not click the menu that it opens.
      @armed &&= @frame == Time.frame - 1 && (Input.mouse_down? || Input.mouse_released?)
      @frame = Time.frame
      return unless Input.mouse_pressed?

      @armed = true
      @press_x = Input.mouse_x
      @press_y = Input.mouse_y
    end

    def inside?(point_x, point_y, x, y, width, height)
      point_x >= x && point_x < x + width && point_y >= y && point_y < y + height
    end
  end
  private_constant :WidgetPointer
end
