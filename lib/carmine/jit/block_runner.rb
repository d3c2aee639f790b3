# frozen_string_literal: true

module Carmine
  module Jit
    # Runs one block of a system over a query's entities, as machine code where it can.
    class BlockRunner
      # The variables outside the block that it uses. Its kernel finds them after `self` in an Array.
      Captures = Struct.new(:names, :written)

      @runners = {}.compare_by_identity
      @epoch = nil

      class << self
        # Nil for a block that Ruby must run.
        def for(entities, &block)
          code = RubyVM::InstructionSequence.of(block)
          return if code.nil? || block.lambda? || Thread.current != Thread.main

          @runners.clear unless @epoch == Unit.epoch
          @epoch = Unit.epoch
          (@runners[code] ||= new).prepare(entities, block)
        end
      end

      def initialize
        @kernel = [nil]
        @captures = Captures.new([], [])
        @calls = 0
        @unit = @block = @entities = nil
      end

      def prepare(entities, block)
        return if (@calls += entities.size) < HOT && !Scheduler.hurried

        @block = block
        @entities = entities
        @unit ||= Unit.new(@kernel, 0) { |compiler| compiler.block(@block, examples, @captures) }
        @unit.review
        Scheduler.work
        Profiling.note(@unit.note) if Jit.profiled
        Walk.new(@kernel, @captures, block.binding, entities) if @kernel[0] && Assumptions.poll
      end

      private

      def examples = Array.new(EXAMPLES) { |step| @entities[step * @entities.size / EXAMPLES] }

      # One pass over the entities.
      class Walk
        def initialize(kernel, captures, binding, entities)
          @kernel = kernel
          @captures = captures
          @binding = binding
          @entities = entities
          # In order, the places of the entities that may have stopped matching.
          @doubtful = []
        end

        # Yields the first and the end of each stretch that Ruby must walk. `journal` gains each entity that the query
        # is told of meanwhile, or nil if it is abandoned.
        def run(journal)
          index = 0
          while index < @entities.size
            return yield(index, @entities.size) if journal.include?(nil) || !usable?

            note(journal.pop, index) until journal.empty?
            @doubtful.shift while @doubtful.any? && @doubtful[0] < index
            index, count = @doubtful[0] == index ? [index, 1] : advance(index, @doubtful[0] || @entities.size)
            yield index, index += count if count > 0
          end
        end

        private

        def usable? = !Overrun.active && Assumptions.hold? && @kernel[0]

        def advance(index, limit)
          environment = [@binding.receiver, *@captures.names.map { |name| @binding.local_variable_get(name) }]
          progress = Native.jit_run_block(@kernel[0], @entities, index, limit, environment)
          @captures.written.each { |place| @binding.local_variable_set(@captures.names[place], environment[place + 1]) }
          [progress >> 16, progress & 0xFFFF]
        end

        def note(entity, index)
          order = entity._order
          place = @entities.bsearch_index { |listed| listed._order >= order }
          return unless place && place >= index && @entities[place].equal?(entity)

          @doubtful.insert(@doubtful.bsearch_index { |other| other >= place } || -1, place)
        end
      end
    end
  end
end
