# frozen_string_literal: true

module Carmine
  module Input
    # What can be asked both of all devices together and of one gamepad. Each name is resolved once, so that a query
    # is a Hash lookup and one native call. The host sets @source, and @buttons to give a name's number.
    module Queries
      DOWN = 1
      PRESSED = 2
      RELEASED = 4

      ACTIONS = Hash.new { |known, name| known[name] = Native.input_action_named(name) }
      AXES = Hash.new { |known, name| known[name] = Native.input_axis_named(name) }

      def self.forget_names
        ACTIONS.clear
        AXES.clear
      end

      def down?(button) = Native.input_button(@buttons[button], @source) & DOWN != 0
      def pressed?(button) = Native.input_button(@buttons[button], @source) & PRESSED != 0
      def released?(button) = Native.input_button(@buttons[button], @source) & RELEASED != 0

      def action?(name) = Native.input_action(ACTIONS[name], @source) & DOWN != 0
      def action_pressed?(name) = Native.input_action(ACTIONS[name], @source) & PRESSED != 0
      def action_released?(name) = Native.input_action(ACTIONS[name], @source) & RELEASED != 0

      # From -1.0 to 1.0.
      def axis(name) = Native.input_axis(AXES[name], @source)
    end
  end
end
