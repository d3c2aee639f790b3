# frozen_string_literal: true

module Carmine
  # Questions about the bodies in the level.
  module Physics
    # The nearest solid body along a ray, or nil. `ignore` is an object or several, and covers their children.
    def self.raycast(origin, direction, max = 1000, ignore: nil)
      # An object that is gone, such as the one that fired a shot, is in no ray's way.
      ignored = Array(ignore).select { |object| object && GameObject._check(object).alive? }
      object, point, normal, distance = Native.raycast(origin, direction, max, ignored)
      { object:, point:, normal:, distance: } if object
    end
  end
end
