# frozen_string_literal: true

module Carmine
  module Jit
    # Turns one hook or block, with all that it calls, into a kernel. Whatever it cannot do becomes an exit, by which
    # the machine code undoes its work and leaves that one call to Ruby.
    class Compiler
      include Flow
      include Loops
      include Types
      include Fields
      include Collections
      include Numbers
      include Core
      include Natives
      include Positions
      include Calls
      include Instructions

      # `kernel` is nil if no call could run to its end, and the last of `exits` then says why.
      Compiled = Struct.new(:kernel, :exits)

      # Each loop whose variables change their types takes one more.
      MOST_PASSES = 12

      def self.failure(reason) = Compiled.new(nil, [Code::Exit.new(reason)])

      UNKNOWN_RUBY = failure("this Ruby does not lay objects out as the compiler expects")

      def initialize(profile)
        @profile = profile
        @loops = {}
      end

      # `own` says whether a private method will do.
      def hook(name, behaviours, own:)
        compile do
          dt = Flo.new(@code.float(:load, Code::FRAME, value: SYMBOLS[:frame_delta]))
          dispatch(item(behaviours), name, [dt], own:)
        end
      end

      def block(block, entities, captures)
        @binding = block.binding
        @captures = captures
        sequence = RubyVM::InstructionSequence.of(block)
        scope = nil
        compile do
          scope ||= Scope.new(FlowGraph.new(sequence.to_a, sequence)) { @binding }
          arguments = block_arguments(scope.code, [item(entities)])
          inline(Frame.new(code: scope.code, receiver: read_capture(0, @binding.receiver), scope:), arguments, nil)
        end
      end

      private

      def item(examples) = Any.new(Code::ITEM, @profile.at(:item, examples), [:item])

      def compile(&)
        MOST_PASSES.times do
          finished = pass(&)
          next if @unsettled
          return Compiled.new(@code.assemble, @code.exits) if finished || @surprises > 0

          return Compiled.new(nil, [@last_refusal])
        end
        Compiler.failure("the variables of a loop keep changing their types")
      rescue Error => e
        Compiler.failure(e.message)
      rescue SystemStackError
        Compiler.failure("it is too deeply nested")
      rescue StandardError => e
        Compiler.failure("the compiler failed at #{e.backtrace.first}: #{e.message} (#{e.class})")
      end

      # Says whether any path reaches the end.
      def pass
        @code = Code.new
        @state = State.new([], {}, {})
        @frame = @unsettled = @last_refusal = nil
        @surprises = 0
        @overwritten = []
        follow do
          yield
          @code.emit(:exit, nil, Objects::NONE, target: Code::DONE)
          true
        end
      end

      # An exit within the engine's own code is put at the game's line that called it.
      def exit_for(reason, culprit = nil)
        frame = @frame
        frame = frame.caller while frame&.caller && frame.code.internal?
        reason = from_outside(reason, frame) unless frame.equal?(@frame) || culprit
        sources = culprit ? culprit.sources : Objects::NONE
        @code.add_exit(Code::Exit.new(reason, frame&.code&.path, frame&.line, sources))
      end

      # What "it" does inside the engine means nothing to the game's maker.
      def from_outside(reason, frame)
        name = frame.calling.grep(Hash).last&.fetch(:mid)
        name && reason.start_with?("it ", "`") ? "it calls `#{name}`" : reason
      end
    end
  end
end
