# frozen_string_literal: true

module Carmine
  module Jit
    # Takes the compiler through the blocks of one method in order, and round its loops.
    module Loops
      include Values

      # The first turn of a loop is compiled by itself, so that the others find its checks made and its variables read.
      # That stops once the code has this many instructions.
      PEELING_LIMIT = 600

      # `waiting` holds the paths that have reached each label, and `open` the loops that are being compiled.
      Pass = Struct.new(:frame, :bodies, :waiting, :open)
      # What is known of a loop: the values that it puts in each slot, and the names that it stores to.
      Loop = Struct.new(:assigned, :stored, :head)

      private

      def run(frame, label)
        blocks, bodies = frame.code.from(label)
        frame.returns = []
        run_blocks(Pass.new(frame, bodies, { label => [here] }, {}), blocks, nil)
      end

      # `head` is the label of the loop that these blocks make up, if they do.
      def run_blocks(pass, blocks, head)
        blocks.each do |block|
          edges = pass.waiting.delete(block.label) or next
          @frame = pass.frame
          follow do
            merge(edges)
            next run_loop(pass, block.label) if block.label != head && pass.bodies.key?(block.label)

            run_block(block) { |to| pass.open.key?(to) ? close_loop(pass.open[to]) : (pass.waiting[to] ||= []) << here }
          end
        end
      end

      def run_loop(pass, head)
        loop = @loops[[pass.frame.key, head]] ||= Loop.new({}, [])
        peel(pass, head, loop) if @code.size < PEELING_LIMIT
        pass.open[head] = open_loop(loop)
        turn(pass, head)
        pass.open.delete(head)
      end

      def turn(pass, head)
        pass.waiting[head] = [here]
        run_blocks(pass, pass.bodies[head], head)
        @frame = pass.frame
      end

      def peel(pass, head, loop)
        before = @state.slots.dup
        stores = @overwritten.size
        turn(pass, head)
        merge(pass.waiting.delete(head) || Objects::NONE)
        loop.stored.concat(@overwritten.drop(stores)).uniq!
        before.each_with_index { |value, slot| loop.assigned[slot] ||= [] unless same?(value, @state.slots[slot]) }
      end

      # Gives each slot that the loop is known to change a variable of its own.
      def open_loop(loop)
        loop.assigned.each do |slot, values|
          value = refined(@state.slots[slot])
          move(pairs(@state.slots[slot] = holder_for([value, *values]), value))
        end
        loop.stored.each { |name| overwrite(name) }
        @code.emit(:jump, nil, Objects::NONE, target: head = @code.new_block)
        @code.enter(head)
        Loop.new(loop.assigned, loop.stored, Flow::Edge.new(head, @state.copy))
      end

      # Jumps back to its head. If that was compiled for less than the loop turns out to change, another pass is needed.
      def close_loop(loop)
        head = loop.head.state
        moves = head.slots.each_index.flat_map { |slot| carry(loop, slot, head.slots[slot], @state.slots[slot]) }
        head.memory.each do |key, value|
          @unsettled = loop.stored << key[0] unless @state.memory[key].equal?(value)
        end
        # By way of copies, since one may be another's old value.
        move(moves.map { |to, from| [to, moves.assoc(from) ? @code.copy(from) : from] })
        @code.emit(:spend, nil, Objects::NONE, target: Code::SHORTAGE)
        @code.emit(:jump, nil, Objects::NONE, target: loop.head.block)
      end

      def carry(loop, slot, holder, value)
        return Objects::NONE if same?(holder, value)

        value = refined(value)
        return pairs(holder, value) if loop.assigned.key?(slot) && !@unsettled && holds?(holder, value)

        @unsettled = (loop.assigned[slot] ||= []) << value
        Objects::NONE
      end
    end
  end
end
