# frozen_string_literal: true

module Carmine
  module Shipping
    # Reads what a 64-bit program or shared library says of itself.
    class Elf
      SYMBOL_TABLE = 2
      DYNAMIC = 6
      NEEDED = 1

      def initialize(path)
        @path = path
        start, size, count = File.binread(path, 64).unpack("@40Q<@58vv")
        table = File.binread(path, size * count, start)
        @sections = Array.new(count) { table.unpack("x4Vx16Q<Q<V", offset: _1 * size) }
      end

      def stripped? = !@sections.assoc(SYMBOL_TABLE)

      # The names of the libraries that it is linked with.
      def needed
        dynamic = @sections.assoc(DYNAMIC) or return []
        names = contents(@sections[dynamic.last])
        contents(dynamic).unpack("Q<*").each_slice(2).filter_map do |tag, offset|
          names.unpack1("Z*", offset:) if tag == NEEDED
        end
      end

      private

      def contents(section) = File.binread(@path, section[2], section[1])
    end
  end
end
