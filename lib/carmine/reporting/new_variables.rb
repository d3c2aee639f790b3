# frozen_string_literal: true

module Carmine
  # Explains a nil that comes of a reload: the hook that sets a new variable ran before the script had it.
  module NewVariables
    class << self
      # The end of a message, or "". `instance` is older than the last reload.
      def hint(instance)
        klass = Kernel.instance_method(:class).bind_call(instance)
        present = Kernel.instance_method(:instance_variables).bind_call(instance)
        (klass <= System ? %i[initialize] : %i[initialize setup start]).each do |hook|
          missing = set_by(klass, hook) - present
          next if missing.empty?

          remedy = klass <= System ? "load the level again" : "set it in `on_reload` too, or load the level again"
          return "; `#{hook}` has not run again since the reload, so #{missing.join(" or ")} is not set: #{remedy}"
        end
        ""
      end

      private

      # With those that the class's other methods set when this one calls them.
      def set_by(klass, name, seen = Set.new)
        return [] unless seen.add?(name)

        codes = versions(klass, name).map { |code| Bytecode.new(code) }
        own = codes.flat_map { |code| code.operands(:setinstancevariable) }
        own | codes.flat_map { |code| code.calls.keys.compact }.flat_map { set_by(klass, _1, seen) }
      end

      # The game's code for a method, in the class and its ancestors.
      def versions(klass, name)
        owners = klass.ancestors.select { _1.method_defined?(name, false) || _1.private_method_defined?(name, false) }
        codes = owners.filter_map { |owner| RubyVM::InstructionSequence.of(owner.instance_method(name)) }
        codes.select { |code| Sources.game?(code.path) }
      end
    end
  end
  private_constant :NewVariables
end
