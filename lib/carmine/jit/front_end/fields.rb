# frozen_string_literal: true

module Carmine
  module Jit
    # Reads and writes instance variables, and the variables that a system's block takes from the method around it.
    module Fields
      include Values

      AXES = { "@x": 0, "@y": 1, "@z": 2 }.freeze

      private

      def read_field(holder, name)
        specialize(holder) do |object|
          next object.axes[AXES[name] || decline("it gives a Vector3 a variable")] if object.is_a?(Vec)
          next read_module_field(object.value, name) if object.is_a?(Const) && object.value.is_a?(Module)

          recall(name, plain(object).variable) do
            found = object.examples.map { |example| Layout::GET.bind_call(example, name) }
            at_field(object, name) do |base, offset|
              fetch_ahead(offset) if offset && base == Code::ITEM && various_objects?(found)
              offset ? loaded(@code.int(:load, base, value: offset), [object.klass, name], found) : NOTHING
            end
          end
        end
      end

      def write_field(holder, name, value)
        specialize(holder) do |object|
          fact(:unfrozen, plain(object).variable) do
            frozen = Test.new(:overlap, [flags_of(object), @code.constant(SYMBOLS[:object_frozen])])
            YES.tap { guard(negation(frozen), "it changes a frozen object") }
          end
          at_field(object, name) do |base, offset|
            offset ? store(object.variable, base, offset, value) : decline("it sets #{name} for the first time")
          end
          overwrite(name)
          @state.memory[[name, object.variable]] = value
        end
      end

      def various_objects?(values) = values.any? { |value| Values.heap?(value) && !value.equal?(values[0]) }

      # Has the processor fetch the object that a coming item holds in this place, since memory is the slowest part.
      def fetch_ahead(offset)
        held = @code.int(:load, frame_word(:frame_ahead), value: offset)
        [0, 32].each { |part| @code.emit(:prefetch, nil, [held], value: part) }
      end

      # Machine code never writes one.
      def read_module_field(holder, name)
        fact(name, @code.object(holder)) do
          variable = helper(:module_variable, @code.object(holder), @code.object(name))
          loaded(variable, [holder, name], [Layout::GET.bind_call(holder, name)])
        end
      end

      # `place` counts from the block's `self`.
      def read_capture(place, example)
        recall(:capture, place) do
          loaded(@code.int(:load, frame_word(:frame_variables), value: 8 * place), [:capture, place], [example])
        end
      end

      def write_capture(place, value)
        store(frame_word(:frame_environment), frame_word(:frame_variables), 8 * place, value)
        @state.memory[[:capture, place]] = value
      end

      # The collector must hear of each reference that an object gains.
      def store(owner, base, offset, value)
        value = refined(value) if value.is_a?(Any) && refined(value).is_a?(Const)
        @code.emit(:store, nil, [base, variable = boxed(value)], value: offset)
        return NOTHING if (value in Int | Test) || (value.is_a?(Const) && value.value.is_a?(Integer))

        in_memory = Test.new(:overlap, [variable, @code.constant(7)], true)
        either(in_memory, cold: number?(value) || value.is_a?(Const)) do |holds|
          @code.emit(:call, nil, [owner, variable], value: SYMBOLS[:write_barrier]) if holds
          NOTHING
        end
      end

      def plain(object)
        return object if object.is_a?(Ref) && Native.object_flags(object.examples[0])

        decline("it uses a variable of #{class_of(object)}")
      end

      def flags_of(object) = fact(:flags, object.variable) { Int.new(@code.int(:load, object.variable)) }.variable

      # Yields the address and the offset of a variable, once for each place where the object may keep it. The offset
      # is nil where it has none.
      def at_field(object, name)
        shape, layouts = fact(:layouts, object.variable) { check_layout(object) }
        *others, last = groups = layouts.group_by { |layout| [layout.heap?, layout.offset(name)] }.to_a
        visit = lambda do |((heap, offset), _)|
          yield heap ? @code.int(:load, object.variable, value: SYMBOLS[:object_fields]) : object.variable, offset
        end
        return visit.call(last) if others.empty?

        meet(others.map { |_, alike| split(among(shape, alike)) } << here) { |index| visit.call(groups[index]) }
      end

      def check_layout(object)
        layouts = object.examples.filter_map { |example| Layout.of(example) }.uniq.select(&:whole?)
        decline("the objects of #{object.klass} set their variables in too many orders", object) if layouts.empty?
        shape = @code.int(:and, flags_of(object), @code.constant(Layout.mask))
        guard(among(shape, layouts), "an object has other variables than those it has met", object)
        [shape, layouts]
      end

      def among(shape, layouts) = Test.new(:equal, [shape, *layouts.map { |layout| @code.constant(layout.flags) }])
    end
  end
end
