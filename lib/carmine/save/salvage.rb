# frozen_string_literal: true

module Carmine
  module Save
    # Keeps what can be read of a file's data. A bad member of a Hash is left out, and a bad item of an Array becomes
    # nil, so that the others keep their places.
    class Salvage
      # Stands for a value that could not be read.
      LOST = Object.new.freeze

      # Each loss is described in `faults`.
      def initialize(faults)
        @faults = faults
      end

      def entries(data)
        data.each_with_object({}) do |(name, item), entries|
          value = name.valid_encoding? ? read(item, [name]) : lose([name])
          entries[name] = Encoder.new(name).encode(value) unless value.equal?(LOST)
        rescue ArgumentError
          lose([name])
        end
      end

      private

      def read(data, path)
        case data
        when Array then read_items(data, path).map { |item| item unless item.equal?(LOST) }
        when Hash then data.each_key.any? { _1.start_with?("$") } ? read_tagged(data, path) : read_members(data, path)
        else intact?(data) ? data : lose(path)
        end
      end

      def read_items(items, path) = items.each_with_index.map { |item, index| read(item, [*path, index]) }

      def read_members(members, path)
        pairs = members.map do |name, item|
          next [name, lose([*path, name])] unless name.valid_encoding?

          key = name.start_with?(":") ? name[1..].to_sym : name
          [key, read(item, [*path, key])]
        end
        whole_pairs(pairs)
      end

      def read_tagged(data, path)
        if data.size == 1 && data["$hash"].is_a?(Array)
          return whole_pairs(data["$hash"].map { |pair| read_pair(pair, path) })
        end

        intact?(data) ? Decoder.decode(data) : lose(path)
      rescue ArgumentError, EncodingError
        lose(path)
      end

      def read_pair(pair, path)
        return [lose(path), LOST] unless pair in [_, _]

        key = read(pair.first, path)
        [key, key.equal?(LOST) ? LOST : read(pair.last, [*path, key])]
      end

      def whole_pairs(pairs) = pairs.reject { |_, value| value.equal?(LOST) }.to_h

      def intact?(data)
        case data
        when Array then data.all? { intact?(_1) }
        when Hash then intact?(data.to_a)
        when String then data.valid_encoding?
        else !data.equal?(LOST)
        end
      end

      def lose(path)
        @faults << "a value at Save#{path.first(8).map { "[#{_1.inspect[0, 60]}]" }.join} cannot be read"
        LOST
      end
    end
    private_constant :Salvage
  end
end
