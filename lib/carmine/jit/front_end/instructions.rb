# frozen_string_literal: true

module Carmine
  module Jit
    # Carries out Ruby's bytecode on typed values rather than real ones, which writes the Code that does the same.
    module Instructions
      include Values

      # The flags of a call.
      SPLAT = 0x01 | 0x02 | 0x40
      OWN = 0x04
      # What `throw` is for.
      RETURN = 1
      BREAK = 2
      # What opt_newarray_send calls.
      LIST_METHODS = { 1 => :max, 2 => :min, 6 => :include? }.freeze
      CALLS = %i[opt_send_without_block send opt_plus opt_minus opt_mult opt_div opt_mod opt_eq opt_neq opt_lt opt_le
                 opt_gt opt_ge opt_ltlt opt_and opt_or opt_aref opt_aset opt_length opt_size opt_empty_p opt_succ
                 opt_not opt_nil_p].to_h { |name| [name, true] }.freeze
      # For the profiler, what some of the instructions that are left to Ruby are.
      FOREIGN = { getglobal: "a global variable", setglobal: "a global variable", getclassvariable: "a class variable",
                  setclassvariable: "a class variable", objtostring: "a new String", newhash: "a new Hash",
                  putspecialobject: "a new Hash or lambda" }.freeze
      # The methods of the compiler's that the Prelude calls.
      INTRINSICS = %i[ordered alike].freeze
      MOST_INSTRUCTIONS = 3000

      private

      # Yields each label that the block leads to, with the path that goes there.
      def run_block(block, &)
        Scheduler.pause
        decline("it is too long") if @code.size > MOST_INSTRUCTIONS
        *steps, (line, name, target, following) = block.instructions
        steps.each { |instruction| step(instruction) }
        @frame.line = line
        case name
        when :jump then yield target
        when :leave then @frame.returns << arrival(pop, @frame.base)
        when :throw then leave_block(target)
        else branch(name, target, following, &)
        end
      end

      def branch(name, target, following)
        value = pop
        test = name == :branchnil ? identical(value, NOTHING) : truthiness(value)
        test = negation(test) if name == :branchunless
        return yield(test.value ? target : following) if test.is_a?(Const)

        taken = split(test)
        yield following
        resume(taken)
        yield target
      end

      # A `break` or a `return` in a block. One in the block of a system leaves the walk, which only Ruby can do.
      def leave_block(kind)
        home = home_frame(@frame)
        if kind == BREAK && @frame.outer
          @frame.closure.breaks << arrival(pop, @frame.closure.base)
        elsif kind == RETURN && home.code.method?
          home.returns << arrival(pop, home.base)
        else
          decline("it leaves its block")
        end
      end

      def push(value) = @state.slots << value
      def pop = @state.slots.pop

      def step(instruction)
        @frame.line, name, first, second, third = instruction
        return push(call(instruction, second.is_a?(Hash) ? second : first, (second if name == :send))) if CALLS[name]

        case name
        when :setlocal then write_local(first, second, third, pop)
        when :setinstancevariable then write_field(@frame.receiver, first, pop)
        when :invokeblock, :invokesuper then push(call_along(instruction, name, first, second))
        else shuffle(name, first) || push(read(name, first, second, third) || literal(instruction, name, first, second))
        end
      end

      # Nil for an instruction that reads no variable or constant.
      def read(name, first, second, third)
        case name
        when :getlocal then read_local(first, second, third)
        when :getinstancevariable then read_field(@frame.receiver, first)
        when :opt_getconstant_path then constant(first)
        when :getconstant then inner_constant(@state.slots.pop(2)[0], first)
        when :checkkeyword then truth(read_local(first - FlowGraph::LOCALS_END, 0, nil).value[second] == 0)
        end
      end

      # Nil for an instruction that is not one of those that only move operands about.
      def shuffle(name, count)
        slots = @state.slots
        case name
        when :nop then slots
        when :pop, :opt_case_dispatch then slots.pop(1) # the comparisons that follow do what its table does
        when :adjuststack then slots.pop(count)
        when :dup then slots << slots.last
        when :dupn then slots.concat(slots.last(count))
        when :topn then slots << slots[-count - 1]
        when :setn then slots[-count - 1] = slots.last
        when :swap, :opt_reverse then slots.concat(slots.pop(count || 2).reverse)
        end
      end

      def literal(instruction, name, first, second)
        case name
        when :putnil then NOTHING
        when :putself then @frame.receiver
        when :putobject then known(first)
        when :putobject_INT2FIX_0_, :putobject_INT2FIX_1_ then Const.new(name == :putobject_INT2FIX_1_ ? 1 : 0)
        when :putstring, :putchilledstring then Unusable.new("a new String", -first)
        when :duphash then Unusable.new("a new Hash")
        when :newrange then new_span(*@state.slots.pop(2), first == 1)
        else list(instruction, name, first, second)
        end
      end

      def list(instruction, name, first, second)
        case name
        when :newarray then List.new(@state.slots.pop(first))
        when :duparray then List.new(first.map { |item| known(item) })
        when :expandarray then expand(pop, first, second)
        when :opt_duparray_send then call_on_list(instruction, List.new(first.map { known(_1) }), second, [pop])
        when :opt_newarray_send
          method = LIST_METHODS[second] or decline("it needs a new Array")
          items = @state.slots.pop(first)
          wanted = method == :include? ? [items.pop] : []
          call_on_list(instruction, List.new(items), method, wanted)
        else decline("it needs #{FOREIGN.fetch(name, "Ruby's `#{name}`")}")
        end
      end

      def call_on_list(instruction, list, name, arguments)
        @frame.calling = instruction
        dispatch(list, name, arguments)
      end

      # Pushes all but the first of the values for a multiple assignment, last first, and gives that one.
      def expand(value, count, flags)
        decline("it assigns with a splat") unless flags == 0 && count > 0
        items = specialize(value) do |array|
          decline("it takes apart what is no Array") unless class_of(array) <= Array
          List.new(Array.new(count) { |index| array_call(array, :[], [Const.new(index)], nil) })
        end.items
        @state.slots.concat(items.drop(1).reverse)
        items[0]
      end

      def call(instruction, data, block)
        name = data[:mid]
        arguments = take_arguments(instruction, data)
        receiver = pop
        own = data[:flag].anybits?(OWN)
        return __send__(name, *arguments) if own && INTRINSICS.include?(name) && @frame.scope.prelude?

        options = { keywords: data[:kw_arg], own: }
        return dispatch(receiver, name, arguments, **options) unless block

        with_block(block) { |closure| dispatch(receiver, name, arguments, closure:, **options) }
      end

      # `yield` and `super`.
      def call_along(instruction, name, data, block)
        arguments = take_arguments(instruction, data)
        home = home_frame(@frame)
        decline("it needs Ruby's `#{name}`") if block || !home.code.method? || (data[:kw_arg] && name == :invokeblock)
        return call_block(home.closure, arguments) if name == :invokeblock

        target = home.target
        decline("`super` is in an alias") unless target.definition.original_name == target.name
        pop
        invoke(home.receiver, Assumptions.target(target.klass, target.name, target.depth + 1), arguments,
               data[:kw_arg], home.closure)
      end

      def take_arguments(instruction, data)
        @frame.calling = instruction
        decline("it passes a splat or a block") if data[:flag].anybits?(SPLAT)
        @state.slots.pop(data[:orig_argc] + (data[:kw_arg]&.size || 0))
      end

      def constant(names)
        found = @frame.scope.constant(names) or decline("#{names.join("::")} is not loaded")
        known(found[0])
      end

      # As in `self.class::SPEED`.
      def inner_constant(holder, name)
        decline("it needs #{name} from a module that varies") unless holder in Const[Module]
        found = Scope.inner_constant(holder.value, name) or decline("#{name} is not loaded")
        known(found[0])
      end

      # Nil for a scope outside the block of a system.
      def frame_at(level) = level.times.reduce(@frame) { |frame, _| frame&.outer }

      def read_local(index, level, name)
        frame = frame_at(level) or return read_capture(capture(name), @binding.local_variable_get(name))
        @state.slots[frame.base + frame.code.size - index]
      end

      def write_local(index, level, name, value)
        frame = frame_at(level) or return write_capture(capture(name, written: true), value)
        @state.slots[frame.base + frame.code.size - index] = value
      end

      def capture(name, written: false)
        unless name&.match?(/\A[[:alpha:]_]/) && @binding.local_variables.include?(name)
          decline("it uses a hidden variable")
        end
        place = @captures.names.index(name) || ((@captures.names << name).size - 1)
        @captures.written |= [place] if written
        place + 1
      end
    end
  end
end
