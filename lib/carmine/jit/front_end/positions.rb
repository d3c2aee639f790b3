# frozen_string_literal: true

module Carmine
  module Jit
    # Reads and writes positions in the world's own memory, as World and Positions do on the native side.
    module Positions
      include Values

      private

      def read_position(handle, _blank) = new_vector(position(handle))
      def coordinate(axis, handle) = position(handle)[axis]
      def set_position(handle, *numbers) = place(handle, numbers.map { |number| as_float(number) })

      def set_coordinate(axis, handle, number)
        place(handle, position(handle).dup.tap { |axes| axes[axis] = as_float(number) }, [axis])
      end

      def position(handle)
        _, address = node(handle)
        recall(:position, address) do
          has_parent = fact(:has_parent, address) { Test.new(:equal, [parent_of(address), @code.constant(-1)], true) }
          once_met(has_parent, :parent) do |holds|
            List.new(holds ? ask_vector(:position, handle).axes : doubles(address, :node_position))
          end
        end.items
      end

      def parent_of(address) = @code.int(:load, address, value: SYMBOLS[:node_parent])

      # Most objects have no parent, child or body, and then the numbers are all that changes.
      def place(handle, axes, changed = [0, 1, 2])
        _, address = node(handle)
        once_met(involved(address), :involved) do |holds|
          next change(:set_position, handle, new_vector(axes)) if holds

          total = axes.values_at(*changed).reduce { |sum, axis| float_operation(:+, sum, axis) }
          guard(finite(total), Natives::NOT_FINITE)
          changed.each do |axis|
            @code.emit(:store, nil, [address, raw(axes[axis])], value: SYMBOLS[:node_position] + (8 * axis))
          end
          overwrite(:position)
          NOTHING.tap { @state.memory[[:position, address]] = List.new(axes) }
        end
      end

      def involved(address)
        fact(:involved, address) do
          watched, children = %i[node_watched node_has_children].map { @code.int(:load8, address, value: SYMBOLS[_1]) }
          ties = @code.int(:or, @code.int(:or, watched, children),
                           @code.int(:add, parent_of(address), @code.constant(1)))
          Test.new(:equal, [ties, @code.constant(0)], true)
        end
      end

      # An entity's coordinate is an Integer if it was given as one, and still is.
      def entity_coordinate(axis, handle)
        id, = node(handle)
        once_met(note_differs(notes(id), [SYMBOLS[:notes_whole] + axis], false), [:whole, axis]) do |holds|
          next coordinate(axis, handle) unless holds

          loaded(helper(:coordinate, Code::FRAME, id, @code.constant(axis), target: Code::SHORTAGE),
                 [:coordinate, axis], [0])
        end
      end

      # Only x and y have a previous value.
      def previous_coordinate(handle, is_y)
        axis = @code.constant(is_y.value ? 1 : 0)
        loaded(helper(:previous_coordinate, Code::FRAME, node(handle)[0], axis, target: Code::SHORTAGE),
               [:previous], [0, 0.0])
      end

      def set_entity_coordinate(axis, handle, value)
        specialize(value) do |number|
          address = notes(node(handle)[0])
          if axis < 2
            previous = raw(coordinate(axis, handle))
            @code.emit(:store, nil, [address, previous], value: SYMBOLS[:notes_previous] + (8 * axis))
          end
          note_whole(address, SYMBOLS[:notes_whole] + axis, (SYMBOLS[:notes_was_whole] + axis if axis < 2),
                     int?(number))
          set_coordinate(axis, handle, number)
        end
      end

      def note_whole(address, whole, was_whole, answer)
        either(note_differs(address, [whole, *was_whole], answer), cold: true) do |differs|
          next NOTHING unless differs

          @code.emit(:store8, nil, [address, @code.int(:load8, address, value: whole)], value: was_whole) if was_whole
          NOTHING.tap { @code.emit(:store8, nil, [address, @code.constant(answer ? 1 : 0)], value: whole) }
        end
      end

      # Whether any of the flags at these offsets, which lie within four bytes, is other than `answer`.
      def note_differs(address, offsets, answer)
        flags = @code.int(:load32, address, value: offsets.min)
        mask = @code.constant(offsets.sum { |offset| 1 << (8 * (offset - offsets.min)) })
        answer ? Test.new(:equal, [@code.int(:and, flags, mask), mask], true) : Test.new(:overlap, [flags, mask])
      end

      def notes(id) = fact(:notes, id) { [entry(:frame_position_notes, :notes_size, id)] }[0]

      # Like `either`, but the way on which the test holds is compiled only after machine code has met it.
      def once_met(test, source, &)
        return either(test, cold: true, &) if @profile.at(source, Objects::NONE).any?

        fact(:unmet, test.object_id) do
          test.tap { guard(negation(test), "it meets a new kind of object", Any.new(@code.object(true), [], [source])) }
        end
        yield false
      end
    end
  end
end
