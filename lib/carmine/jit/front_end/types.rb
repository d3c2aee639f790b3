# frozen_string_literal: true

module Carmine
  module Jit
    # Moves values between Ruby's form and the typed one, and finds a type that can hold those of several paths.
    module Types
      include Values

      UNEXPECTED = "a value is of a class that it has not met there"
      # A value that may be of more classes than this is left to Ruby for the rest of them.
      MOST_CLASSES = 5
      # Checking these as they are read spares a conversion wherever paths meet.
      EAGER = [Float, Integer, Vector3, NilClass].freeze
      SINGLE = { NilClass => NOTHING, TrueClass => YES, FalseClass => NO }.compare_by_identity.freeze
      # The mask and the tag of a value that Ruby holds in the word itself.
      TAGS = { Float => [3, 2], Symbol => [0xFF, 0x0C] }.compare_by_identity.freeze
      # Every value but nil and false has one of these bits.
      TRUTHY = ~4

      private

      # For a literal or a constant.
      def known(value)
        klass = TypeProfile.class_of(value) or return Unusable.new("a very large Integer")
        return Const.new(value) if PLAIN.include?(klass) || klass <= Module
        return Span.new(known(value.begin), known(value.end), value.exclude_end?) if klass == Range

        variable = @code.object(value)
        return Any.new(variable, [value], Objects::NONE) unless Kernel.instance_method(:frozen?).bind_call(value)
        return Ref.new(variable, [value], Objects::NONE, klass) unless klass == Vector3

        Vec.new(%i[@x @y @z].map { |axis| known(value.instance_variable_get(axis)) }, variable)
      end

      # For a Ruby value that has just been read from `source`, where the examples held `found`.
      def loaded(variable, source, found)
        value = Any.new(variable, @profile.at(source, found), [source])
        classes = classes_of(value)
        classes.size == 1 && EAGER.include?(classes[0]) ? specialize(value, &:itself) : value
      end

      def classes_of(value)
        classes = value.examples.filter_map { |example| TypeProfile.class_of(example) }.uniq
        (classes.intersect?([TrueClass, FalseClass]) ? classes | [TrueClass, FalseClass] : classes).first(MOST_CLASSES)
      end

      def refined(value) = value.is_a?(Any) ? @state.facts[[:type, value.variable]] || value : value

      # Yields the value with its class known, once for each class that it may have.
      def specialize(value)
        value = refined(value)
        decline("it needs #{value.what}") if value.is_a?(Unusable)
        return either(value) { |holds| yield truth(holds) } if value.is_a?(Test)
        return yield(value) unless value.is_a?(Any)

        *others, last = classes = classes_of(value)
        decline(UNEXPECTED, value) unless last
        return yield(narrow(value, last, check: true)) if others.empty?

        edges = others.map { |klass| split(class_test(value, klass)) } << here
        meet(edges) { |index| yield narrow(value, classes[index], check: index == others.size) }
      end

      def class_test(value, klass)
        return Test.new(:overlap, [value.variable, @code.constant(1)]) if klass == Integer
        return Test.new(:equal, [value.variable, @code.object(SINGLE[klass].value)]) if SINGLE.key?(klass)

        Test.new(:instance, [value.variable, @code.object(klass), *TAGS[klass]&.map { |bits| @code.constant(bits) }])
      end

      def narrow(value, klass, check:)
        variable = value.variable
        guard(class_test(value, klass), UNEXPECTED, value) if check && klass != Float
        @state.facts[[:type, variable]] = SINGLE.fetch(klass) do
          next Int.new(@code.int(:shift_right, variable, value: 1)) if klass == Integer
          next unbox_float(value) if klass == Float

          examples = value.examples.select { |example| Native.exact_class(example).equal?(klass) }
          object = Ref.new(variable, examples, value.sources, klass)
          klass == Vector3 ? unbox_vector(object) : object
        end
      end

      def unbox_float(value)
        target = exit_for(UNEXPECTED, value)
        Flo.new(@code.float(:unbox_float, value.variable, @code.object(Float), target:, culprit: value.variable))
      end

      def unbox_vector(object)
        object.examples = [Vector3::ZERO, *object.examples]
        axes = %i[@x @y @z].map do |axis|
          at_field(object, axis) do |base, offset|
            decline(UNEXPECTED) unless offset
            unbox_float(Any.new(@code.int(:load, base, value: offset), Objects::NONE, Objects::NONE))
          end
        end
        Vec.new(axes, object.variable)
      end

      def new_vector(axes) = Vec.new(axes, @code.int(:new_tag))

      # A Const or a Test for whether the value counts as true.
      def truthiness(value)
        case value = refined(value)
        when Test then value
        when Const then truth(value.value)
        when Any then truthiness_of_any(value)
        when Unusable then decline("it needs #{value.what}")
        else YES
        end
      end

      # Where only objects have been seen, the other way is not compiled.
      def truthiness_of_any(value)
        test = Test.new(:overlap, [value.variable, @code.constant(TRUTHY)])
        return test unless value.sources.any? && value.examples.any? && value.examples.all? { Values.heap?(_1) }

        fact(:truthy, value.variable) { YES.tap { guard(test, UNEXPECTED, value) } }
      end

      # The variable that holds it as a Ruby value.
      def boxed(value)
        case value
        when Any, Ref then value.variable
        when Const then @code.object(value.value)
        when Int then @code.int(:or, @code.int(:shift_left, value.variable, value: 1), @code.constant(1))
        when Flo then @code.int(:box_float, value.variable, target: Code::SHORTAGE)
        when Test then @code.int(:test, test: value)
        when Vec then helper(:box_vector, Code::FRAME, value.identity, *floats(value), target: Code::SHORTAGE)
        else decline("it needs #{value.is_a?(Unusable) ? value.what : "a new #{class_of(value)}"}")
        end
      end

      # The variable that holds a number.
      def raw(number) = number.is_a?(Const) ? @code.constant(number.value) : number.variable
      def floats(vector) = vector.axes.map { |axis| raw(axis) }

      def helper(name, *arguments, target: nil) = @code.int(:pure_call, *arguments, value: SYMBOLS.fetch(name), target:)
      def frame_word(name) = @code.int(:load, Code::FRAME, value: SYMBOLS.fetch(name))

      # A value with new variables, which can take any of these.
      def holder_for(values)
        return Flo.new(@code.variable(float: true)) if values.all? { |value| float?(value) }
        return Int.new(@code.variable) if values.all? { |value| int?(value) }
        return Vec.new(Array.new(3) { Flo.new(@code.variable(float: true)) }, @code.variable) if values.all?(Vec)
        return holder_for_lists(values) if values.any? { |value| value in List | Span | Unusable }

        examples = TypeProfile.thin(values.flat_map { |value| examples_of(value) })
        Any.new(@code.variable, examples, values.select { |value| value in Any | Ref }.flat_map(&:sources).uniq)
      end

      def holder_for_lists(values)
        alike = values.all?(List) && values.all? { |list| list.items.size == values[0].items.size }
        alike ? List.new(values.map(&:items).transpose.map { holder_for(_1) }) : Unusable.new("a new Array or String")
      end

      def holds?(holder, value)
        case holder
        when Flo then float?(value)
        when Int then int?(value)
        when Vec then value.is_a?(Vec)
        when List then value.is_a?(List) && holds_each?(holder.items, value.items)
        when Any then !(value in List | Span | Unusable) && (sorts(value) - sorts(holder)).empty?
        else true
        end
      end

      def holds_each?(holders, values) = holders.size == values.size && holders.zip(values).all? { holds?(*_1) }
      def sorts(value) = examples_of(value).map { |example| TypeProfile.class_of(example) }

      # The variables of a holder, each with the one that it is to be set from.
      def pairs(holder, value)
        case holder
        when Flo, Int then [[holder.variable, raw(value)]]
        when Vec then [*floats(holder).zip(floats(value)), [holder.identity, value.identity]]
        when List then holder.items.zip(value.items).flat_map { |inner, item| pairs(inner, item) }
        when Any then [[holder.variable, boxed(value)]]
        else Objects::NONE
        end
      end
    end
  end
end
