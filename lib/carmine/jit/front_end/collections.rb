# frozen_string_literal: true

module Carmine
  module Jit
    # Reads Arrays, Hashes, Structs and Ranges. Machine code changes none of them, so what it has read stays true.
    module Collections
      include Values

      EXAMPLES = 8
      # Ruby hashes and compares these without calling any method.
      KEYS = [Symbol, String, Integer].freeze
      HAS_DEFAULT = "it needs the default of a Hash"

      private

      def array_call(array, name, arguments, closure)
        return list_call(array.items, name, arguments, closure) if array.is_a?(List)

        case [name, arguments.size, closure]
        in [:size | :length, 0, nil] then size_of(array, :array_size)
        in [:[] | :at, 1, nil] then specialize(arguments[0]) { |index| element(array, index) }
        else nil
        end
      end

      def list_call(items, name, arguments, closure)
        case [name, arguments, closure]
        in [:size | :length, [], nil] then Const.new(items.size)
        in [:[] | :at, [Const[Integer => index]], nil] then items[index] || NOTHING
        in [:min | :max, [], nil] then extreme(items, name)
        in [:include?, [wanted], nil] then included?(items, wanted)
        in [:each, [], Calls::Closure] then List.new(items.each { |item| call_block(closure, [item]) })
        else nil
        end
      end

      def extreme(items, name) = items.reduce { |best, item| prelude(Prelude::Lists, name, best, [item]) } || NOTHING

      def included?((first, *rest), wanted)
        return NO unless first

        either(alike(first, wanted)) { |found| found ? YES : included?(rest, wanted) }
      end

      # As `include?` compares. It takes NaN as equal to itself, and which side it asks varies.
      def alike(one, other)
        found = specialize(one) do |left|
          specialize(other) do |right|
            [left, right].each { |value| comparable(value) }
            dispatch(left, :==, [right])
          end
        end
        truthiness(found)
      end

      def comparable(value)
        decline("it looks for an object in an Array") unless PLAIN.include?(class_of(value))
        number?(value) && ordered(value)
        require_core(class_of(value), :==)
      end

      def size_of(collection, function)
        fact(:size, collection.variable) { Int.new(helper(function, collection.variable)) }
      end

      def element(array, index)
        decline("it takes part of an Array") unless int?(index)
        fact(:element, array.variable, raw(index)) do
          found = array.examples.flat_map do |example|
            plain = Array.new(example)
            index.is_a?(Const) ? [plain[index.value]] : plain.first(EXAMPLES)
          end
          source = [:element, array.sources, (index.value if index.is_a?(Const))]
          loaded(helper(:array_element, array.variable, raw(index)), source, found)
        end
      end

      # The three numbers of a Vector3 or of [x, y, z], as the native side takes them.
      def as_vector(value)
        specialize(value) do |typed|
          next typed if typed.is_a?(Vec)

          decline("it needs a Vector3") unless class_of(typed) == Array
          guard(compare(:==, array_call(typed, :size, [], nil), Const.new(3)), "it needs a Vector3")
          new_vector(Array.new(3) { |axis| as_float(array_call(typed, :[], [Const.new(axis)], nil)) })
        end
      end

      def hash_call(hash, name, arguments)
        case [name, arguments.size]
        in [:size | :length, 0] then size_of(hash, :hash_size)
        in [:[] | :fetch | :key?, 1] | [:fetch, 2]
          given, fallback = arguments
          specialize(text?(given) ? known(given.text) : given) { |key| look_up(hash, name, key, fallback) }
        else nil
        end
      end

      def look_up(hash, name, key, fallback)
        decline("it has a key that is no Symbol, String or Integer") unless KEYS.include?(class_of(key))
        entry = helper(:hash_lookup, hash.variable, boxed(key))
        missing = Test.new(:equal, [entry, @code.constant(SYMBOLS[:undefined])])
        return negation(missing) if name == :key?

        found = entries(hash, key)
        source = [:entry, hash.sources, (key.value if key.is_a?(Const))]
        either(missing) do |absent|
          next loaded(entry, source, found) unless absent

          name == :[] ? no_default(hash) : fallback || decline("a key is missing")
        end
      end

      def entries(hash, key)
        hash.examples.flat_map do |example|
          pairs = Hash.instance_method(:to_a).bind_call(example) unless key.is_a?(Const)
          (pairs || Hash.instance_method(:slice).bind_call(example, key.value)).first(EXAMPLES).map(&:last)
        end
      end

      def no_default(hash)
        require_core(hash.klass, :default)
        decline(HAS_DEFAULT) if hash.examples.all? { |example| Hash.instance_method(:default_proc).bind_call(example) }
        default = @code.int(:load, hash.variable, value: SYMBOLS[:hash_default])
        guard(Test.new(:equal, [default, @code.object(nil)]), HAS_DEFAULT)
        NOTHING
      end

      # Nil unless the method reads a member of a Struct or a Data.
      def member(object, method)
        owner = method.owner
        return unless object.is_a?(Ref) && (owner < Struct || owner < Data) && owner.respond_to?(:members)

        index = owner.members.index(method.original_name) or return
        fact(:member, object.variable, index) do
          found = object.examples.map { |example| method.bind_call(example) }
          loaded(helper(:struct_member, object.variable, @code.constant(index)), [owner, index], found)
        end
      end

      def new_span(low, high, exclusive)
        [low, high].each { |bound| ordered(bound) unless same?(bound, NOTHING) }
        Span.new(low, high, exclusive)
      end

      def text?(value) = value.is_a?(Unusable) && !value.text.nil?

      # What makes a String literal into a key.
      def text_call(text, name, arguments)
        case [name, arguments]
        in [:is_a?, [Const[Module => kind]]]
          require_core(String, name) && truth(Assumptions.descends?(String, kind))
        in [:to_sym, []] then require_core(String, name) && Const.new(text.to_sym)
        else decline("it needs a new String")
        end
      end

      def span_call(span, name)
        { begin: span.low, end: span.high, exclude_end?: truth(span.exclusive) }[name]
      end
    end
  end
end
