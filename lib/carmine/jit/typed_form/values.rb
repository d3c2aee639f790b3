# frozen_string_literal: true

module Carmine
  module Jit
    # What the compiler knows of each value in a hook. A `variable` is the number of one in the Code.
    module Values
      # nil, true, false, a Symbol, a small Integer, a Float or a module, known in advance.
      Const = Struct.new(:value)
      Int = Struct.new(:variable)
      Flo = Struct.new(:variable)
      # True or false by a condition that has not been tried yet, so that a branch can try it directly.
      Test = Struct.new(:condition, :operands, :negated)
      # A Vector3 as three floats. It becomes an object only when it is stored. `identity` holds its object, or a tag.
      Vec = Struct.new(:axes, :identity)
      # An Array or a Range that is never made.
      List = Struct.new(:items)
      Span = Struct.new(:low, :high, :exclusive)
      # A Ruby value of a class that has not been checked yet.
      Any = Struct.new(:variable, :examples, :sources)
      # A Symbol or an object, of exactly this class.
      Ref = Struct.new(:variable, :examples, :sources, :klass)
      # Something that only Ruby can make. It may be passed along, but using it declines the call. A String
      # literal has its `text`, and can serve as a key.
      Unusable = Struct.new(:what, :text)

      NOTHING = Const.new(nil).freeze
      YES = Const.new(true).freeze
      NO = Const.new(false).freeze
      # The classes whose values need no memory, or next to none.
      PLAIN = [NilClass, TrueClass, FalseClass, Integer, Float, Symbol].freeze

      def self.heap?(value) = !PLAIN.include?(Native.exact_class(value))

      private

      def truth(answer) = answer ? YES : NO
      def int?(value) = value.is_a?(Int) || (value.is_a?(Const) && value.value.is_a?(Integer))
      def float?(value) = value.is_a?(Flo) || (value.is_a?(Const) && value.value.is_a?(Float))
      def number?(value) = int?(value) || float?(value)

      def same?(one, other)
        one.equal?(other) || (one.is_a?(Const) && other.is_a?(Const) && one.value.equal?(other.value))
      end

      def negation(test) = if test.is_a?(Const)
                             truth(!test.value)
                           else
                             Test.new(test.condition, test.operands,
                                      !test.negated)
                           end

      # For a value that is not an Any or a Test.
      def class_of(value)
        case value
        when Const then Native.exact_class(value.value)
        when Ref then value.klass
        when Int then Integer
        when Flo then Float
        when Vec then Vector3
        when List then Array
        when Span then Range
        end
      end

      def examples_of(value)
        case value
        when Const then [value.value]
        when Any, Ref then value.examples
        when Int then [0]
        when Flo then [0.0]
        when Test then [true, false]
        when Vec then [Vector3::ZERO]
        when List then [[]]
        when Span then [0..0]
        end
      end
    end
  end
end
