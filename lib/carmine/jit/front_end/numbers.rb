# frozen_string_literal: true

module Carmine
  module Jit
    # Arithmetic as Ruby does it. Wherever Ruby would raise, or make a large Integer or a Complex, the call declines.
    module Numbers
      include Values

      FLOAT_OPERATIONS = { "+": :float_add, "-": :float_subtract, "*": :float_multiply, "/": :float_divide }.freeze
      INT_OPERATIONS = { "+": :add, "-": :subtract, "*": :multiply, "&": :and, "|": :or, "^": :xor }.freeze
      # Each condition, and whether it takes the operands the other way round.
      COMPARISONS = { "<": [:less, false], "<=": [:less_or_equal, false], ">": [:less, true],
                      ">=": [:less_or_equal, true], "==": [:equal, false] }.freeze
      BINARY = [*FLOAT_OPERATIONS.keys, *INT_OPERATIONS.keys, *COMPARISONS.keys, :%, :**, :===, :<<, :>>].freeze
      # Up to here, a double holds every Integer.
      EXACT = 2**53
      SMALL = 2.0**62
      # What each of Math's functions takes without raising, where that is not everything.
      DOMAINS = { sqrt: 0.0.., asin: -1.0..1.0, acos: -1.0..1.0, log: Float::MIN.., log2: Float::MIN..,
                  log10: Float::MIN.. }.freeze
      MATH = { %i[sin cos tan atan sinh cosh tanh exp] + DOMAINS.keys => 1, %i[atan2 hypot] => 2 }
             .flat_map { |names, arity| names.product([arity]) }.to_h.freeze
      TOO_LARGE = "an Integer grows too large"

      private

      # Nil for a method that is not one of these.
      def number_call(number, name, arguments)
        return unary(number, name) if arguments.empty?
        return unless arguments.size == 1
        return round_to(number, arguments[0]) if name == :round
        return specialize(arguments[0]) { |other| float_division(number, other) } if name == :fdiv
        return unless BINARY.include?(name)

        specialize(arguments[0]) { |other| binary(name == :=== ? :== : name, number, other) }
      end

      def binary(name, left, right)
        return with_other(name, left, right) unless number?(right)
        return compare(name, left, right) if COMPARISONS.key?(name)
        return power(left, right) if name == :**

        int?(left) && int?(right) ? integer_operation(name, left, right) : float_operation(name, left, right)
      end

      # Ruby asks the other side.
      def with_other(name, number, other)
        return truthiness(dispatch(other, :==, [number], lenient: true)) if name == :==

        decline("it needs `coerce`") unless name == :* && other.is_a?(Vec) && engine_method?(Vector3, :coerce)
        dispatch(other, :*, [number], lenient: true)
      end

      def integer_operation(name, left, right)
        case name
        when :/, :%
          guard(negation(compare(:==, right, Const.new(0))), "it divides by zero")
          Int.new(checked(:add, @code.int(name == :/ ? :divide : :modulo, raw(left), raw(right)), @code.constant(0)))
        when :<<, :>> then shift(name, left, right)
        when :+, :-, :* then Int.new(checked(INT_OPERATIONS[name], raw(left), raw(right)))
        else Int.new(@code.int(INT_OPERATIONS[name], raw(left), raw(right)))
        end
      end

      def shift(name, left, right)
        decline("it shifts by a variable amount") unless right.is_a?(Const) && right.value.between?(0, 61)
        return Int.new(@code.int(:shift_right, raw(left), value: right.value)) if name == :>>

        Int.new(checked(:multiply, raw(left), @code.constant(1 << right.value)))
      end

      def checked(operation, *operands) = @code.int(operation, *operands, target: exit_for(TOO_LARGE))

      def float_operation(name, left, right)
        left, right = [left, right].map { |number| to_float(number) }
        return computed(FLOAT_OPERATIONS[name], left, right) if FLOAT_OPERATIONS.key?(name)

        decline("it needs `#{name}` on a Float") unless name == :%
        [left, right].each { |number| guard(finite(number), "a remainder is of a number that is not finite") }
        guard(negation(compare(:==, right, Const.new(0.0))), "it divides by zero")
        function(:modulo, left, right)
      end

      def power(base, exponent)
        return binary(:*, base, base) if exponent.is_a?(Const) && exponent.value.eql?(2)
        return prelude(Prelude::Integers, :power, base, [exponent]) if int?(base) && int?(exponent)

        if int?(exponent)
          square = compare(:==, exponent, Const.new(2))
          return either(square) { |holds| holds ? binary(:*, base, base) : function(:pow, base, to_float(exponent)) }
        end
        whole = float?(base) && exponent.is_a?(Const) && exponent.value % 1 == 0
        guard(compare(int?(base) ? :> : :>=, base, Const.new(0)), "a power is of a number below zero") unless whole
        function(:pow, to_float(base), exponent)
      end

      def float_division(left, right)
        decline("it needs a number") unless number?(right)
        require_core(class_of(left), :/)
        guard(negation(compare(:==, right, Const.new(0))), "it divides by zero")
        float_operation(:/, exact(left), exact(right))
      end

      def round_to(number, digits)
        return unless digits.is_a?(Const) && digits.value.is_a?(Integer) && digits.value.between?(1, 6)

        int?(number) ? number : prelude(Prelude::Floats, :round, number, [Const.new(10.0**digits.value)])
      end

      # Ruby compares an Integer with a Float exactly.
      def compare(name, left, right)
        return truth(left.value.public_send(name, right.value)) if left.is_a?(Const) && right.is_a?(Const)

        operands = [left, right]
        operands = operands.map { |number| to_float(exact(number)) } unless int?(left) && int?(right)
        condition, swapped = COMPARISONS[name]
        Test.new(condition, (swapped ? operands.reverse : operands).map { |number| raw(number) })
      end

      def exact(number)
        return number unless int?(number)

        guard(truth(number.value.abs <= EXACT), TOO_LARGE) if number.is_a?(Const)
        return number if number.is_a?(Const)

        fact(:exact, number.variable) do
          moved = @code.int(:add, number.variable, @code.constant(EXACT))
          number.tap { guard(Test.new(:below, [moved, @code.constant(2 * EXACT)]), TOO_LARGE) }
        end
      end

      def unary(number, name)
        return integer_unary(number, name) if int?(number)

        case name
        when :to_f, :+@ then number
        when :-@ then number.is_a?(Const) ? Const.new(-number.value) : Flo.new(@code.float(:negate, raw(number)))
        when :abs, :magnitude then Flo.new(@code.float(:absolute, raw(number)))
        when :to_i, :to_int, :truncate then to_integer(number)
        when :floor, :ceil then to_integer(Flo.new(@code.float(name == :ceil ? :ceiling : :floor, raw(number))))
        when :round then to_integer(function(:round, number))
        when :finite? then finite(number)
        end
      end

      def integer_unary(number, name)
        case name
        when :to_f then to_float(number)
        when :to_i, :to_int, :truncate, :floor, :ceil, :round, :+@ then number
        when :-@ then Int.new(checked(:subtract, @code.constant(0), raw(number)))
        when :finite? then YES
        end
      end

      def to_float(number)
        return number if float?(number)
        return Const.new(number.value.to_f) if number.is_a?(Const)

        fact(:float, number.variable) { Flo.new(@code.float(:to_float, number.variable)) }
      end

      # For an argument that must be a number.
      def as_float(value)
        specialize(value) { |typed| number?(typed) ? to_float(typed) : decline("it needs a number") }
      end

      def to_integer(number)
        size = @code.float(:absolute, raw(number))
        guard(Test.new(:less, [size, @code.constant(SMALL)]), TOO_LARGE)
        Int.new(@code.int(:truncate, raw(number)))
      end

      # Infinity less itself is NaN, and so is NaN.
      def finite(number)
        return truth(number.value.finite?) if number.is_a?(Const)

        Test.new(:less_or_equal, [@code.float(:float_subtract, raw(number), raw(number))] * 2)
      end

      # What Ruby needs before it sorts two values: that they are numbers, and not NaN.
      def ordered(*values)
        values.each do |value|
          specialize(value) do |number|
            decline("it compares what is no number") unless number?(number)
            require_core(class_of(number), :<=>)
            next YES if int?(number)

            fact(:ordered, raw(number)) { YES.tap { guard(compare(:<=, number, number), "it compares NaN") } }
          end
        end
        YES
      end

      def math_call(name, arguments)
        return unless MATH[name] == arguments.size

        require_core(Integer, :to_f)
        numbers = arguments.map { |argument| as_float(argument) }
        { ">=": DOMAINS[name]&.begin, "<=": DOMAINS[name]&.end }.compact.each do |comparison, bound|
          guard(compare(comparison, numbers[0], Const.new(bound)), "Math.#{name} is given a number outside its domain")
        end
        return function(name, *numbers) unless name == :sqrt

        # Adding zero makes the root of -0.0 plain zero, as Ruby's is.
        computed(:square_root, computed(:float_add, numbers[0], Const.new(0.0)))
      end

      # The same sum is not done twice, as it would be by `offset.length` and then `offset.normalized`.
      def computed(operation, *numbers)
        operands = numbers.map { |number| raw(number) }
        fact(operation, *operands) { Flo.new(@code.float(operation, *operands)) }
      end

      def function(name, *numbers)
        Flo.new(@code.float(:pure_call, *numbers.map { |number| raw(number) }, value: SYMBOLS.fetch(name)))
      end
    end
  end
end
