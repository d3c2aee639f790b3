# frozen_string_literal: true

module Carmine
  module Jit
    # The compiler's paths through a hook: where they part, meet and end.
    module Flow
      include Values

      # What is known on one path. `slots` are the locals and the operands of all open methods. `facts` hold for the
      # rest of the call, and `memory` until something is stored under the name that each key begins with.
      State = Struct.new(:slots, :facts, :memory) do
        def copy = State.new(slots.dup, facts.dup, memory.dup)
      end

      # A path that waits to be followed, or to meet others.
      Edge = Struct.new(:block, :state)

      private

      # Ends the present path. What was being compiled is abandoned up to the nearest `follow`.
      def dead_end = throw(:dead_end)

      def follow(&) = catch(:dead_end, &)

      # Ends the present path in a way that leaves the whole call to Ruby.
      def decline(reason, culprit = nil)
        @code.emit(:exit, nil, Objects::NONE, target: exit_for(reason, culprit), culprit: culprit&.variable)
        culprit ? @surprises += 1 : @last_refusal = @code.exits.last
        dead_end
      end

      def guard(test, reason, culprit = nil)
        return test.value || decline(reason, culprit) if test.is_a?(Const)

        @code.emit(:guard, nil, nil, test:, target: exit_for(reason, culprit), culprit: culprit&.variable)
      end

      def fact(*key) = @state.facts.fetch(key) { yield.tap { |value| @state.facts[key] = value } }
      def recall(*key) = @state.memory.fetch(key) { yield.tap { |value| @state.memory[key] = value } }

      def overwrite(name)
        @overwritten << name
        @state.memory.delete_if { |key, _| key[0] == name }
      end

      def here = Edge.new(@code.block, @state)

      def resume(edge)
        @code.enter(edge.block)
        @state = edge.state
      end

      # Gives the Edge on which the test holds, and goes on where it does not.
      def split(test, cold: false)
        taken = @code.new_block(cold:)
        @code.emit(:branch, nil, nil, test:, target: taken)
        @code.emit(:jump, nil, Objects::NONE, target: rest = @code.new_block)
        @code.enter(rest)
        Edge.new(taken, @state.copy)
      end

      # Compiles the block once for each way that the test can go, and gives what it gave.
      def either(test, cold: false)
        return yield(test.value) if test.is_a?(Const)

        taken = split(test, cold:)
        meet([here, taken]) { |index| yield index == 1 }
      end

      # Follows each edge with the block, and gives the values where the paths meet again.
      def meet(edges)
        frame = @frame
        ends = []
        edges.each_with_index do |edge, index|
          resume(edge)
          follow { ends << arrival(yield(index)) }
          @frame = frame
        end
        merge(ends)
        @state.slots.pop
      end

      # The present path, with a value on top of the first `height` slots.
      def arrival(value, height = @state.slots.size)
        @state.slots[height..] = [value]
        here
      end

      def merge(edges)
        dead_end if edges.empty?
        return resume(edges[0]) if edges.size == 1 && @code.last?(edges[0].block)

        states = edges.map(&:state)
        slots = states.map(&:slots).transpose.map { |values| unite(edges, values) }
        block = Code::Block.new(edges.all? { |edge| edge.block.cold }, [])
        edges.each { |edge| within(edge) { @code.emit(:jump, nil, Objects::NONE, target: block) } }
        resume(Edge.new(block, State.new(slots, common(states.map(&:facts)), common(states.map(&:memory)))))
      end

      def within(edge)
        resume(edge)
        yield
      end

      def common((first, *others)) = first.select { |key, value| others.all? { |other| other[key].equal?(value) } }

      def unite(edges, values)
        return values[0] if values.all? { |value| same?(value, values[0]) }

        values = edges.zip(values).map { |edge, value| within(edge) { refined(value) } }
        holder_for(values).tap do |holder|
          edges.zip(values) { |edge, value| within(edge) { move(pairs(holder, value)) } }
        end
      end

      def move(pairs) = pairs.each { |to, from| @code.emit(:move, to, [from]) }
    end
  end
end
