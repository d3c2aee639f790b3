# frozen_string_literal: true

module Carmine
  # The part of GameObject that reaches its light.
  module ObjectLight
    # nil when the object has none.
    def light = (Light.new(self) if Native.light?(self))
  end
  private_constant :ObjectLight
end
