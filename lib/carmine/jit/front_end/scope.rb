# frozen_string_literal: true

module Carmine
  module Jit
    # The code of one method or block, and the constants as they look from there.
    class Scope
      @scopes = {}
      @generation = nil

      # Nil for a method that has no bytecode. `receiver` is any object that has the method.
      def self.of(method, receiver)
        @scopes.clear unless @generation == Assumptions.generation
        @generation = Assumptions.generation
        @scopes.fetch(method) do
          sequence = RubyVM::InstructionSequence.of(method)
          @scopes[method] = sequence && new(FlowGraph.new(sequence.to_a)) { method.bind(receiver).to_proc.binding }
        end
      end

      # As #constant, for one in a given module.
      def self.inner_constant(holder, name)
        return unless holder.const_defined?(name) && !holder.autoload?(name)

        reader = module_eval(<<~RUBY, __FILE__, __LINE__ + 1)
          -> { holder::#{name} } # -> { holder::SPEED }
        RUBY
        [reader.call].tap { |(value)| Assumptions.constant([name], value, reader) }
      rescue NameError
        nil
      end

      attr_reader :code

      # The block gives a Binding for the place where the code is written.
      def initialize(code, &place)
        @code = code
        @place = place
        @constants = {}
      end

      def prelude? = @code.path.end_with?("/prelude.rb") && @code.internal?
      def refined? = !@code.internal? && (@refinements ||= evaluate("::Module.used_refinements")).any?

      # Whether the method is another object's, handed to define_method. Ruby shows its code as at the top level.
      def borrowed?(owner) = !@code.internal? && !owner.equal?(Object) && (@definee ||= definee).equal?(Object)

      # Gives its value in an Array, or nil if finding that would run any code. An empty first name stands for `::`.
      def constant(names)
        @constants.fetch(names) { @constants[names] = loaded?(names) ? read(names) : await(names) }
      rescue NameError
        nil # it is private
      end

      private

      def evaluate(text) = (@binding ||= @place.call).eval(text, __FILE__, __LINE__)

      # The class that a `def` would go to, which a failed `undef` names.
      def definee
        evaluate("undef :'no such method'")
      rescue NameError, FrozenError => e
        e.receiver
      end

      def read(names)
        reader = evaluate("-> { #{names.join("::")} }")
        [reader.call].tap { |(value)| Assumptions.constant(names, value, reader) }
      end

      def await(names)
        Assumptions.missing(names) { !loaded?(names) }
        nil
      end

      def loaded?((first, *rest))
        holder = first.empty? ? Object : value_in(holder_of(first), first)
        rest.reduce(holder) { |outer, name| outer.is_a?(Module) ? value_in(outer, name) : (return false) }
        true
      rescue KeyError
        false
      end

      def holder_of(name)
        nesting = @nesting ||= evaluate("::Module.nesting")
        innermost = nesting.first(1)
        inherited = innermost + innermost.select(&:singleton_class?).map(&:attached_object).grep(Module)
        nesting.find { |holder| holder.const_defined?(name, false) } ||
          inherited.find { |holder| holder.const_defined?(name) } || Object
      end

      def value_in(holder, name)
        raise KeyError unless holder.const_defined?(name) && !holder.autoload?(name)

        holder.const_get(name)
      end
    end
  end
end
