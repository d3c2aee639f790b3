# frozen_string_literal: true

module Carmine
  # What a game's scripts spell out. It tells a slip from a word or a value that the game means.
  module Literals
    WORD = /(?<![[:word:]:]):([[:word:]]+)|["']([[:word:] -]+)["']|%[iw][\[(]([^\])]*)|([[:word:]]+):\s*[,}|]/i
    LAYER = /\blayer(?:["']?:|["']?\s*=>)\s*(?:[:"']([[:word:]]+)["']?\s*(?:[,)}]|$))?/
    LAYER_FILTER = /\blayers:\s*(?:(?:%[iw])?\[[^\]]*\]|[^,)\n]*)/
    NUMBERS = /\[\s*((?:[\d.]+\s*,\s*){2,3}[\d.]+)\s*\]/
    # A test names words in order to expect them in a report, so only its lines that may read one count.
    READING = /\b(?:props?|fields?|layer)\b/

    class << self
      # Whether a script has it as a Symbol, a String or a pattern's key, other than in the `layers:` of a query.
      def word?(word) = words.include?(word.downcase)

      # Whether a script has this list of three or four numbers.
      def numbers?(list)
        @numbers ||= texts.values.flat_map { _1.scan(NUMBERS).flatten }.to_set { _1.split(",").map(&:to_f) }
        @numbers.include?(list.map(&:to_f))
      end

      # The layers that scripts give to bodies. Where one is computed, nil stands for it.
      def layers = @layers ||= texts.values.flat_map { |text| text.downcase.scan(LAYER).flatten }.uniq

      def forget = @words = @numbers = @layers = nil

      private

      def words
        @words ||= texts.each_with_object(Set.new) do |(file, text), words|
          text = text.lines.grep(READING).join if file.start_with?("test/")
          text.downcase.gsub(LAYER_FILTER, "").scan(WORD) do |symbol, string, list, key|
            list ? words.merge(list.split) : words << (symbol || string || key)
          end
        end
      end

      # Those in scripts/, loaded or not, and whatever else of the game's has loaded.
      def texts
        Gate.forgive do
          paths = Sources.texts.keys | ScriptIndex.files.map(&:path)
          paths.to_h { |path| [Sources.relative(path), text_of(path).scrub.gsub(/^[ \t]*#.*/, "")] }
        end
      end

      def text_of(path)
        Sources.texts[path] || Native.read_script(Sources.relative(path))
      rescue Error
        "" # loading it reports why
      end
    end

    Lifecycle.on_game_reset { forget }
  end
  private_constant :Literals
end
