# frozen_string_literal: true

module Carmine
  # A patch of many copies of one object: a forest, a meadow, rubble. The copies are drawn, and nothing more.
  class Scatter
    class << self
      # `template` is whatever Scene.spawn takes, and `area` two opposite corners.
      def place(template, count:, area:, seed: 0, scale: 1, turn: 0..360, avoid: nil, margin: 0, drop: true,
                distance: nil)
        corner, opposite = corners(area)
        scale = ends(scale, :scale)
        turn = ends(turn, :turn)
        avoided = objects(avoid)
        seed = seed.remainder(2**53) if seed.is_a?(Integer) # Random.new_seed has 128 bits
        Gate.forgive do
          Spawning.lend(template) do |original|
            new(Native.scatter_place(original, count, corner, opposite, seed, scale, turn, avoided, margin,
                                     distance || Float::INFINITY, drop ? true : false))
          end
        end
      end

      private :new

      private

      def corners(area)
        return area if area.is_a?(Array) && area.size == 2 && area.none?(Numeric)

        raise ArgumentError, "area must be two corners, like [[-50, 0, -50], [50, 0, 50]], not #{area.inspect}"
      end

      def ends(value, key)
        pair = value.is_a?(Range) ? [value.begin, value.end] : [value, value]
        return pair if pair.all?(Numeric)

        raise TypeError, "#{key} must be a number or a range with two ends, not #{value.inspect}"
      end

      def objects(avoid)
        Array(avoid).flat_map do |item|
          next [item] if item.is_a?(GameObject)

          tagged = Scene.find_all(item)
          tagged.empty? ? [Scene.find!(item)] : [*tagged, *Scene.find(item)]
        end
      end
    end

    def initialize(number)
      @number = number
    end

    # Fewer than were asked for when nearly all of the area is avoided, and 0 once the patch is gone.
    def count = Native.scatter_count(@number)
    def positions = Gate.forgive { Native.scatter_positions(@number) }
    def destroy = Native.scatter_remove(@number)
    def inspect = "#<Scatter of #{count}>"
  end
end
