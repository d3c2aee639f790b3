# frozen_string_literal: true

module Carmine
  module Jit
    # The methods of Ruby's own that machine code can do, by the module that each is defined in.
    module Core
      include Values

      NUMERIC = [Integer, Float, Numeric, Comparable].freeze
      ARRAY_METHODS = %i[empty? first last each].freeze

      private

      # Nil for any other.
      def core_call(receiver, method, arguments, closure)
        owner = method.owner
        name = method.original_name
        if NUMERIC.include?(owner) && number?(receiver)
          (number_call(receiver, name, arguments) unless closure) ||
            (prelude(Prelude::Numbers, name, receiver, arguments, closure) unless name == :integer_power)
        elsif [Math, Math.singleton_class].include?(owner) then math_call(name, arguments)
        elsif [Array, Enumerable, Hash,
               Range].include?(owner) then collection_call(receiver, owner, name, arguments, closure)
        elsif owner.equal?(Native.singleton_class) then native_call(name, arguments)
        else
          (member(receiver, owner, name) if arguments.empty?) || object_call(receiver, owner, name, arguments, closure)
        end
      end

      def collection_call(receiver, owner, name, arguments, closure)
        return range_call(receiver, name, arguments, closure) if owner == Range && receiver.is_a?(Span)

        found = array_call(receiver, name, arguments, closure) if owner == Array
        found = hash_call(receiver, name, arguments) if owner == Hash && !closure
        written = if owner == Array
                    ARRAY_METHODS.include?(name)
                  else
                    name == (owner == Hash ? :empty? : :each_with_index)
                  end
        found || (prelude(Prelude::Collections, name, receiver, arguments, closure) if written)
      end

      def range_call(span, name, arguments, closure)
        name = :cover? if name == :=== || (name == :include? && number?(span.low) && number?(span.high))
        (span_call(span, name) if arguments.empty?) || prelude(Prelude::Ranges, name, span, arguments, closure)
      end

      def object_call(receiver, owner, name, arguments, closure)
        case [name, arguments, owner.name]
        in [:!, [], "BasicObject" | "TrueClass" | "FalseClass"] then negation(truthiness(receiver))
        in [:nil?, [], "Kernel" | "NilClass"] then truth(owner == NilClass)
        in [:!=, [other], "BasicObject"] then negation(truthiness(dispatch(receiver, :==, [other], lenient: true)))
        in [:== | :equal?, [_], "BasicObject"] | [:== | :===, [_], "Symbol"] then identical(receiver, arguments[0])
        in [:===, [other], "NilClass" | "TrueClass" | "FalseClass"] then require_core(owner,
                                                                                      :==) && identical(receiver, other)
        in [:is_a? | :kind_of?, [Const[Module => kind]], "Kernel"] then truth(Assumptions.descends?(class_of(receiver),
                                                                                                    kind))
        in [:===, [other], "Module"] if receiver.is_a?(Const)
          specialize(other) { |typed| truth(Assumptions.descends?(class_of(typed), receiver.value)) }
        in [:new, _, "Class"] if receiver.is_a?(Const) && receiver.value == Vector3 then make_vector(arguments)
        in [:block_given?, [], "Kernel"] then truth(home_frame(@frame).closure)
        in [_, _, "Kernel"] then prelude(Prelude::Objects, name, receiver, arguments, closure)
        else nil
        end
      end

      # Whether two values are one object.
      def identical(one, other)
        values = [refined(one), refined(other)]
        classes = values.map { |value| class_of(value) }
        return NO if classes.all? && !classes[0].equal?(classes[1])
        return NO if values.any?(Test) && classes.any? { |klass| klass && !Types::SINGLE.key?(klass) }

        decline("it asks whether two values are the same object") if values.any? do |value|
                                                                       value.is_a?(Vec) || float?(value)
                                                                     end
        return truth(same?(*values)) if values.all?(Const)

        Test.new(:equal, values.map { |value| boxed(value) })
      end

      # All the rest of Vector3 is compiled from its own code.
      def make_vector(arguments)
        return unless arguments.size <= 3 && engine_method?(Vector3, :initialize)
        return unless engine_method?(Vector3.singleton_class, :_float)

        [[Integer, :to_f], [Integer, :is_a?], [Float, :is_a?]].each { |klass, name| require_core(klass, name) }
        new_vector(Array.new(3) { |axis| as_float(arguments[axis] || Const.new(0.0)) })
      end

      def core?(method)
        file, = method.source_location
        file.nil? || file.start_with?("<internal:")
      end

      def require_core(klass, name)
        method = Assumptions.target(klass, name).definition
        (method && core?(method) && method.original_name == name) || decline("#{klass}##{name} is redefined")
      end

      def engine_method?(klass, name)
        file, = Assumptions.target(klass, name).definition&.source_location
        file ? Sources.engine?(file) : false
      end
    end
  end
end
