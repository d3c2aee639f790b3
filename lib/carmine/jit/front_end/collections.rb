# frozen_string_literal: true

module Carmine
  module Jit
    # Reads Arrays, Hashes, Structs and Ranges. Machine code changes none of them, so what it has read stays true.
    module Collections
      include Values

      EXAMPLES = 8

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
        in [:min | :max, [], nil] then items.reduce do |best, item|
                                         prelude(Prelude::Lists, name, best, [item])
                                       end || NOTHING
        in [:include?, [wanted], nil] then included?(items, wanted)
        in [:each, [], Calls::Closure] then List.new(items.each { |item| call_block(closure, [item]) })
        else nil
        end
      end

      def included?((first, *rest), wanted)
        return NO unless first

        either(truthiness(dispatch(first, :==, [wanted]))) { |found| found ? YES : included?(rest, wanted) }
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
          specialize(arguments[0]) { |key| look_up(hash, name, key, arguments[1]) }
        else nil
        end
      end

      def look_up(hash, name, key, fallback)
        decline("it has a key that is no Symbol or Integer") unless [Symbol, Integer].include?(class_of(key))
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
          pairs = Hash.instance_method(key.is_a?(Const) ? :slice : :to_a)
          (if key.is_a?(Const)
             pairs.bind_call(example,
                             key.value).to_a
           else
             pairs.bind_call(example)
           end).first(EXAMPLES).map(&:last)
        end
      end

      def no_default(hash)
        require_core(hash.klass, :default)
        default = @code.int(:load, hash.variable, value: SYMBOLS[:hash_default])
        guard(Test.new(:equal, [default, @code.object(nil)]), "it needs the default of a Hash")
        NOTHING
      end

      # Nil unless `name` reads a member of a Struct.
      def member(object, owner, name)
        index = owner < Struct && object.is_a?(Ref) && owner.respond_to?(:members) && owner.members.index(name) or return
        fact(:member, object.variable, index) do
          found = object.examples.map { |example| Struct.instance_method(:[]).bind_call(example, index) }
          loaded(helper(:struct_member, object.variable, @code.constant(index)), [owner, name], found)
        end
      end

      def span_call(span, name)
        { begin: span.low, end: span.high, exclude_end?: truth(span.exclusive) }[name]
      end
    end
  end
end
