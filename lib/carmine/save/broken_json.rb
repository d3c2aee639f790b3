# frozen_string_literal: true

module Carmine
  module Save
    # Reads JSON that was mistyped or cut short. A value that is in any doubt becomes Salvage::LOST.
    class BrokenJson
      # A text ends with its line at the latest, so that a missing quote costs one value.
      TOKEN = %r{"(?:[^"\\\n]|\\.)*+"?|//[^\n]*|/\*(?m:.*?)(?:\*/|\z)|[{}\[\]:,]|[^\s{}\[\]:,"]+}n
      OPENING = %w[{ \[].freeze
      CLOSING = %w[} \]].freeze
      # The file's own object and its "data". Anything deeper that lacks its end is only part of a value.
      OUTER_LEVELS = 2

      class << self
        # The line of the first mistake. The parser gives none for a missing quote.
        def line_of(text)
          unclosed = text.b.lines.index { |line| line.gsub(/\\./n, "").count('"').odd? }
          reported = reported_line(text)
          [unclosed&.succ, reported && (reported - reported_line("?") + 1)].compact.min || 1
        end

        private

        # The parser gives its first two lines the same number, so the text begins on the second.
        def reported_line(text)
          Document.parse_json("\n#{text}")
          nil
        rescue ::JSON::ParserError => e
          e.message.b[/ at line (\d+) column \d+\z/n, 1]&.to_i
        end
      end

      def initialize(text)
        @tokens = text.b.scan(TOKEN).grep_v(%r{\A/[/*]}n).drop_while { _1 != "{" }
      end

      # Members after a bracket that closes the file too early count as the file's own.
      def read
        root = value(0)
        root = members(1).merge(root).tap { @tokens.shift } until @tokens.empty?
        root
      end

      private

      def value(depth)
        return Salvage::LOST if ends_value?
        return skip if depth > Document::DEEPEST_JSON

        case (token = @tokens.shift)
        when "{" then close(members(depth + 1), depth)
        when "[" then close(items(depth + 1), depth)
        else scalar(token)
        end
      end

      def close(container, depth) = @tokens.shift || depth < OUTER_LEVELS ? container : Salvage::LOST

      def members(depth)
        found = {}
        until ends_container?
          next skip_member(found) unless at_name?

          name = name_of(@tokens.shift(2).first)
          found[name] = whole_value(depth)
          @tokens.shift while @tokens.first == ","
          # The comma was part of the number, as in 1,000.
          found[name] = Salvage::LOST if found[name].is_a?(Numeric) && @tokens.first&.match?(/\A\d/n) && !at_name?
        end
        found
      end

      # A text that no colon follows is taken for a name, so that its loss is reported.
      def skip_member(found)
        return skip unless @tokens.first.start_with?('"')

        name = name_of(@tokens.shift)
        found[name] = Salvage::LOST unless found.key?(name)
        skip until ends_value?
      end

      def items(depth)
        found = []
        until ends_container?
          found << (at_name? ? skip : whole_value(depth))
          @tokens.shift if @tokens.first == ","
        end
        found
      end

      def whole_value(depth)
        found = value(depth)
        return found if found.is_a?(Enumerable)

        found = skip until ends_value?
        found
      end

      # A number that the file ends with may have had more digits.
      def scalar(token)
        return Salvage::LOST if @tokens.empty? && !token.end_with?('"')

        ::JSON.parse(token.dup.force_encoding(Encoding::UTF_8), allow_nan: true)
      rescue ::JSON::ParserError
        Salvage::LOST
      end

      def name_of(token)
        name = scalar(token)
        name.is_a?(String) ? name : token.delete(%("')).force_encoding(Encoding::UTF_8)
      end

      # Passes over one token, or all that a bracket holds.
      def skip
        open = 0
        while (token = @tokens.shift)
          open += 1 if OPENING.include?(token)
          open -= 1 if CLOSING.include?(token)
          break if open <= 0
        end
        Salvage::LOST
      end

      def at_name? = @tokens[1] == ":" && !@tokens.first.match?(/\A[{}\[\]:,]/n)
      def ends_container? = @tokens.empty? || CLOSING.include?(@tokens.first)
      def ends_value? = ends_container? || @tokens.first == "," || at_name?
    end
    private_constant :BrokenJson
  end
end
