# frozen_string_literal: true

module Carmine
  module Save
    # The text of a save file, to and from its entries: a Hash of names to encoded values.
    module Document
      FORMAT = 1
      DEEPEST_JSON = 320 # a hash may take three levels of JSON for each of its own
      BYTE_ORDER_MARKS = { "\xFF\xFE".b => Encoding::UTF_16LE, "\xFE\xFF".b => Encoding::UTF_16BE }.freeze

      class Damaged < StandardError; end
      class TooNew < StandardError; end

      class << self
        def generate(entries)
          "#{json.pretty_generate({ "format" => FORMAT, "data" => entries }, max_nesting: false)}\n".b
        end

        # Hash#== would take 1 for 1.0, and overlook a new order.
        def same?(entries, others)
          entries.size == others.size && entries.all? do |name, data|
            others.key?(name) && (data.equal?(others[name]) || text_of(data) == text_of(others[name]))
          end
        end

        # Every value is decoded here once, so that damage shows now and not in the middle of a game.
        def parse(bytes)
          data_of(read_json(bytes)).to_h do |name, data|
            raise Damaged, "a key is not UTF-8 text" unless name.valid_encoding?

            [name, Encoder.new(name).encode(Decoder.decode(data))]
          end
        rescue ArgumentError, EncodingError => e
          raise Damaged, e.message
        end

        private

        def json
          require "json"
          ::JSON
        end

        def text_of(data) = json.generate(data, max_nesting: false)

        # As leniently as a game's other files, since people do edit their saves.
        def read_json(bytes)
          raise Damaged, "it is empty" if bytes.empty?

          text = bytes.dup.force_encoding(BYTE_ORDER_MARKS.fetch(bytes[0, 2], Encoding::UTF_8)).encode(Encoding::UTF_8)
          raise Damaged, "it is not text" unless text.valid_encoding?

          json.parse(text.delete_prefix("\uFEFF"),
                     max_nesting: DEEPEST_JSON, allow_trailing_comma: true, allow_duplicate_key: true)
        rescue json::ParserError => e
          raise Damaged, "it is not valid JSON: #{e.message.scrub[0, 120]}"
        end

        def data_of(root)
          format, data = root.values_at("format", "data") if root.is_a?(Hash)
          if format.is_a?(Numeric) && format > FORMAT
            raise TooNew, "it has format #{format}, and this version of the game reads up to format #{FORMAT}"
          end
          raise Damaged, 'it lacks its "format" or its "data"' unless format == FORMAT && data.is_a?(Hash)

          data
        end
      end
    end
    private_constant :Document
  end
end
