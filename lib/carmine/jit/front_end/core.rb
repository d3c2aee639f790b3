# frozen_string_literal: true

module Carmine
  module Jit
    # The methods of Ruby's own that machine code can do, by the module that each is defined in.
    module Core
      include Values

      NUMERIC = [Integer, Float, Numeric, Comparable].freeze
      # The methods of each that Prelude::Collections has.
      COLLECTIONS = { Array => %i[empty? first last each include?], Hash => %i[empty?],
                      Enumerable => %i[each_with_index], Range => [] }.compare_by_identity.freeze
      CLASS = Kernel.instance_method(:class)

      private

      # Nil for any other.
      def core_call(receiver, method, arguments, closure)
        owner = method.owner
        name = method.original_name
        return numeric_call(receiver, name, arguments, closure) if NUMERIC.include?(owner) && number?(receiver)
        return math_call(name, arguments) if [Math, Math.singleton_class].include?(owner)
        return collection_call(receiver, owner, name, arguments, closure) if COLLECTIONS.key?(owner)
        return native_call(name, arguments) if owner.equal?(Native.singleton_class)
        return kernel_call(receiver, name, arguments, closure) if owner.equal?(Kernel)

        (member(receiver, method) if arguments.empty?) || object_call(receiver, owner, name, arguments)
      end

      def numeric_call(number, name, arguments, closure)
        (number_call(number, name, arguments) unless closure) ||
          prelude(Prelude::Numbers, name, number, arguments, closure)
      end

      def collection_call(receiver, owner, name, arguments, closure)
        return range_call(receiver, name, arguments, closure) if owner == Range && receiver.is_a?(Span)

        found = array_call(receiver, name, arguments, closure) if owner == Array
        found = hash_call(receiver, name, arguments) if owner == Hash && !closure
        return found if found || !COLLECTIONS[owner].include?(name)

        prelude(Prelude::Collections, name, receiver, arguments, closure)
      end

      def range_call(span, name, arguments, closure)
        name = :cover? if name == :=== || (name == :include? && number?(span.low) && number?(span.high))
        (span_call(span, name) if arguments.empty?) || prelude(Prelude::Ranges, name, span, arguments, closure)
      end

      def kernel_call(receiver, name, arguments, closure)
        case [name, arguments]
        in [:nil?, []] then NO
        in [:class, []] then Const.new(CLASS.bind_call(examples_of(receiver)[0]))
        in [:is_a? | :kind_of?, [Const[Module => kind]]] then truth(Assumptions.descends?(class_of(receiver), kind))
        in [:block_given?, []] then home_frame(@frame).then { |home| truth(home.closure) if home.code.method? }
        else prelude(Prelude::Objects, name, receiver, arguments, closure)
        end
      end

      def object_call(receiver, owner, name, arguments)
        case [name, arguments, owner.name]
        in [:!, [], "BasicObject" | "TrueClass" | "FalseClass"] then negation(truthiness(receiver))
        in [:!=, [other], "BasicObject"] then negation(truthiness(dispatch(receiver, :==, [other], lenient: true)))
        in [:== | :equal?, [_], "BasicObject" | "Module"] | [:== | :===, [_], "Symbol"]
          identical(receiver, arguments[0])
        in [_, _, "NilClass" | "TrueClass" | "FalseClass"] then single_call(receiver, name, arguments)
        in [:===, [other], "Module"] if receiver.is_a?(Const)
          specialize(other) { |typed| truth(Assumptions.descends?(class_of(typed), receiver.value)) }
        in [:to_sym, [], "String"] then frozen_text(receiver)&.then { |text| text_call(text, name, arguments) }
        in [:new, _, "Class"] if same?(receiver, Const.new(Vector3)) then make_vector(arguments)
        else nil
        end
      end

      # Nil unless the String is a constant that cannot change.
      def frozen_text(string) = string.examples.find { |text| text.frozen? && string.variable == @code.object(text) }

      # For nil, true and false.
      def single_call(single, name, arguments)
        case [name, arguments]
        in [:nil?, []] then YES
        in [:===, [other]] then require_core(class_of(single), :==) && identical(single, other)
        in [:&, [other]] then single.value ? truthiness(other) : NO
        in [:|, [other]] then single.value ? YES : truthiness(other)
        in [:^, [other]] then single.value ? negation(truthiness(other)) : truthiness(other)
        else nil
        end
      end

      # Whether two values are one object.
      def identical(*values)
        values = values.map { |value| refined(value) }
        return NO if apart?(values)

        decline("it asks whether two values are the same object") if values.any? { _1.is_a?(Vec) || float?(_1) }
        values.all?(Const) ? truth(same?(*values)) : Test.new(:equal, values.map { |value| boxed(value) })
      end

      # Whether their classes are known to differ.
      def apart?(values)
        classes = values.filter_map { |value| class_of(value) }
        values.any?(Test) ? classes.any? { |klass| !Types::SINGLE.key?(klass) } : classes.uniq.size == 2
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
