# frozen_string_literal: true

module Carmine
  module Jit
    # Methods of Ruby's own that are written in C, written again in Ruby for the compiler to inline. They never run.
    # `ordered`, `alike` and `decline` are the compiler's. Every other call must reach a method of Ruby's own.
    module Prelude
      # For Integer and Float.
      module Numbers
        def zero? = self == 0
        def nonzero? = self == 0 ? nil : self
        def positive? = self > 0
        def negative? = self < 0
        def nan? = !(self <= self) # rubocop:disable Lint/BinaryOperatorWithIdenticalOperands, Style/InverseMethods
        def abs = self < 0 ? -self : self
        def even? = self & 1 == 0
        def odd? = self & 1 == 1
        def succ = self + 1
        def pred = self - 1
        def between?(low, high) = ordered(self, low) && self >= low && ordered(self, high) && self <= high

        def <=>(other)
          return -1 if ordered(self, other) && self < other

          self > other ? 1 : 0
        end

        def clamp(low, high = low.exclude_end? ? decline : low.end.tap { low = low.begin })
          decline if !low.nil? && !high.nil? && ordered(low, high) && low > high
          return low if !low.nil? && ordered(self, low) && self < low

          !high.nil? && ordered(self, high) && self > high ? high : self
        end

        def times
          index = 0
          while index < self
            yield index
            index += 1
          end
          self
        end

        def upto(last)
          index = self
          while ordered(last) && index <= last
            yield index
            index += 1
          end
          self
        end

        def downto(last)
          index = self
          while ordered(last) && index >= last
            yield index
            index -= 1
          end
          self
        end
      end

      # For a Float and 10 to the power of its digits.
      module Floats
        def round(scale)
          decline unless abs < 1e9 && (abs * scale >= 0.5 || self >= 0.0)
          return self if abs <= 0.0

          size = (abs * scale).round.to_f
          size += 1.0 if (size + 0.5) / scale <= abs
          (self < 0.0 ? -size : size) / scale
        end
      end

      # For two Integers.
      module Integers
        def power(exponent)
          decline if exponent < 0
          result = 1
          exponent.times { result *= self }
          result
        end
      end

      # For the Array in `[a, b].min`, two at a time.
      module Lists
        def min(other) = ordered(self, other) && other < self ? other : self
        def max(other) = ordered(self, other) && other > self ? other : self
      end

      # For Array and Hash.
      module Collections
        def empty? = size == 0
        def first = self[0]
        def last = self[-1]

        def each
          size.times { |index| yield self[index] }
          self
        end

        def include?(wanted)
          each { |item| return true if alike(item, wanted) }
          false
        end

        def each_with_index
          index = -1
          each { |item| yield item, index += 1 }
        end
      end

      # For a Range of numbers.
      module Ranges
        def cover?(value)
          return false if !self.begin.nil? && ordered(self.begin, value) && value < self.begin
          return true if self.end.nil?

          ordered(self.end, value) && (exclude_end? ? value < self.end : value <= self.end)
        end

        def each
          decline unless self.begin.is_a?(Integer) && self.end.is_a?(Integer)
          index = self.begin - 1
          last = exclude_end? ? self.end - 1 : self.end
          yield index while (index += 1) <= last
          self
        end
      end

      # For any value.
      module Objects
        def itself = self
        def then = yield(self)

        def tap
          yield self
          self
        end

        def loop
          yield while true # rubocop:disable Style/InfiniteLoop
        end
      end
    end
  end
end
