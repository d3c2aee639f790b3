# frozen_string_literal: true

module Carmine
  module Jit
    # Real values that stand for what machine code will meet. A source names a place that values come from, such as one
    # variable of one class. When the code meets a value of another sort there, it declines, and that value is learned.
    class TypeProfile
      # Several of one sort are kept, since what they hold may differ.
      OF_A_SORT = 6
      MOST_SORTS = 8

      class << self
        # Says whether the value was of a new sort for any of the sources.
        def learn(learned, sources, value)
          sources.count do |source|
            known = learned[source] ||= []
            known.size < MOST_SORTS && known.none? { |other| sort(other) == sort(value) } && (known << value)
          end > 0
        end

        # Nil for a number that machine code cannot hold.
        def class_of(value)
          klass = Native.exact_class(value)
          klass unless klass.equal?(Integer) && value.bit_length > 62
        end

        # Values of one sort pass the same checks.
        def sort(value) = [class_of(value).__id__, Layout.of(value)&.flags]

        def thin(values)
          return values if values.size < 2

          values.group_by { |value| sort(value) }.values.first(MOST_SORTS).flat_map do |alike|
            alike.first(Values.heap?(alike[0]) ? OF_A_SORT : 1)
          end
        end
      end

      def initialize(learned)
        @learned = learned
      end

      # `found` are what the examples of its holder have there now.
      def at(source, found) = TypeProfile.thin(found + @learned.fetch(source, Objects::NONE))
    end
  end
end
