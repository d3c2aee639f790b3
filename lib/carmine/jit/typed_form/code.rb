# frozen_string_literal: true

module Carmine
  module Jit
    # The typed form of a hook, as it is written: blocks of instructions over numbered variables. src/jit/program.h
    # says what each operation and condition means, and has them in the same order.
    class Code
      OPERATIONS = %i[
        move add subtract multiply divide modulo and or xor shift_left shift_right float_add float_subtract
        float_multiply float_divide minimum maximum square_root negate absolute floor ceiling to_float truncate load
        load32 load8 prefetch store store8 unbox_float box_float call pure_call new_tag spend test guard branch jump
        exit
      ].each_with_index.to_h.freeze
      CONDITIONS = %i[equal less less_or_equal below overlap instance].each_with_index.to_h.freeze
      # The two variables that hold the arguments.
      FRAME = 0
      ITEM = 1
      # The two exits that every program has.
      DONE = 0
      SHORTAGE = 1

      # `index` is nil until it has its place among the others.
      Block = Struct.new(:cold, :instructions, :index)

      # A way out of the machine code. `sources` are where the value that caused it came from.
      Exit = Struct.new(:reason, :file, :line, :sources) do
        def to_s = file ? "#{Sources.relative(file.delete_prefix(Sources::ENGINE))}:#{line}: #{reason}" : reason
      end

      # Where instructions go.
      attr_reader :block
      attr_reader :exits, :size

      def initialize
        @variables = [false, false]
        @constants = {}.compare_by_identity
        @objects = {}.compare_by_identity
        @blocks = []
        @exits = [nil, Exit.new("one call loops or makes objects for too long", nil, nil, Objects::NONE)]
        @size = 0
        enter(Block.new(false, []))
      end

      def variable(float: false) = add_variable(float)

      # The variable that holds an Integer's or a Float's bits, and the one that holds a Ruby value.
      def constant(number) = @constants[number] ||= add_variable(number)
      def object(value) = @objects[value] ||= add_variable([value])

      def new_block(cold: false) = Block.new(cold || @block.cold, [])

      def enter(block)
        block.index ||= (@blocks << block).size - 1
        @block = block
      end

      def last?(block) = block.equal?(@blocks.last)

      def add_exit(exit) = (@exits << exit).size - 1

      # These two give the variable of the result.
      def int(operation, *operands, **details) = emit(operation, add_variable(false), operands, **details)
      def float(operation, *operands, **details) = emit(operation, add_variable(true), operands, **details)

      def copy(variable) = emit(:move, add_variable((@variables[variable] in true | Float)), [variable])

      # `target` is a Block or an exit's number.
      def emit(operation, result, operands, value: 0, target: nil, culprit: nil, test: nil)
        @size += 1
        @block.instructions << [OPERATIONS.fetch(operation), result, test ? test.operands : operands, value, target,
                                culprit, test && CONDITIONS.fetch(test.condition), test&.negated]
        result
      end

      # Gives the kernel.
      def assemble
        blocks = @blocks.map do |block|
          block.instructions.last(2).each { |fields| fields[4] = fields[4].index if fields[4].is_a?(Block) }
          [block.cold, block.instructions]
        end
        Scheduler.pause
        Native.jit_assemble(@variables, blocks, @exits.size)
      end

      private

      def add_variable(description) = (@variables << description).size - 1
    end
  end
end
