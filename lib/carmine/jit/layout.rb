# frozen_string_literal: true

module Carmine
  module Jit
    # The addresses and offsets that the native side offers to machine code, by name.
    SYMBOLS = Native.jit_symbols.to_h.transform_keys(&:to_sym).freeze

    # Where the plain objects of one shape keep their instance variables. Ruby keeps this private, so it is worked out
    # from real objects, and nothing is compiled unless the result passes a test.
    class Layout
      GET = Kernel.instance_method(:instance_variable_get)
      NAMES = Kernel.instance_method(:instance_variables)
      HEAP = SYMBOLS[:object_heap]
      # An object's shape is the upper half of its flags.
      SHAPE = -1 << 32

      @layouts = {}
      @known = nil

      class << self
        # The bits of an object's flags that decide its layout.
        attr_reader :mask

        def known? = @known.nil? ? @known = probe : @known

        # Nil for any but a plain object, and for one that keeps its variables in a table.
        def of(object)
          flags = Native.object_flags(object)
          @layouts[flags & @mask] ||= new(flags & @mask, object) if flags && !flags.anybits?(@table_bit)
        end

        private

        def probe
          klass = Class.new
          plain, frozen, numbered = Array.new(3) { filled(klass.new, %i[@a @b]) }
          frozen_bit = shape(frozen.freeze) ^ shape(plain)
          numbered.object_id
          # After a few orders of variables, Ruby stops making shapes for a class.
          table = Array.new(20) { |index| filled(klass.new, [:"@v#{index}"]) }.last
          @table_bit = 1 << ((shape(table) & ~(shape(plain) | shape(numbered) | frozen_bit)).bit_length - 1)
          @mask = (SHAPE & ~frozen_bit) | HEAP
          frozen_bit.to_s(2).count("1") == 1 && @table_bit > 1 << 32 && of(table).nil? && reads_right?
        rescue StandardError
          false
        end

        def reads_right?
          small = filled(Class.new.new, %i[@a @b])
          large = filled(Class.new.new.tap(&:object_id), %i[@a @b @c @d @e])
          return false unless [small, large].all? { |object| of(object)&.whole? } && of(large).heap?

          second = of(small).offset(:@b)
          second == SYMBOLS[:object_fields] + 8 && Native.object_word(small, second) == 3 &&
            Native.object_word(Hash.new(20), SYMBOLS[:hash_default]) == 41
        end

        def shape(object) = Native.object_flags(object) & SHAPE
        def filled(object, names) = object.tap { names.each_with_index { object.instance_variable_set(_1, _2) } }
      end

      # An object's flags, under the mask.
      attr_reader :flags

      def initialize(flags, object)
        @flags = flags
        next_index = 0
        @indexes = NAMES.bind_call(object).to_h do |name|
          index = next_index && Native.field_index(object, name, next_index)
          next_index = index && (index + 1)
          [name, index]
        end
      end

      # Whether the variables lie apart from the object, which then holds their address.
      def heap? = @flags.anybits?(HEAP)

      # Whether each of its variables was found.
      def whole? = !@indexes.value?(nil)

      # From the object or from that address. Nil if it has no such variable.
      def offset(name) = @indexes[name] && ((heap? ? 0 : SYMBOLS[:object_fields]) + (8 * @indexes[name]))
    end
  end
end
