# frozen_string_literal: true

module Carmine
  # Suggests what a word that names nothing was meant to be.
  module Spelling
    # A word this short is one changed letter away from many honest words.
    SHORT = 4

    class << self
      # `; did you mean "x"?`, or "".
      def suggest(word, candidates)
        nearest = Native.nearest_word(word, candidates.to_a)
        nearest ? "; did you mean #{nearest.inspect}?" : ""
      end

      # The candidate that `word` is a slip of the fingers for. It is stricter, for where any word is allowed.
      def slip_for(word, candidates)
        meant = Native.nearest_word(word, candidates) unless candidates.include?(word)
        meant if meant && slip?(word.downcase, meant.downcase)
      end

      private

      def slip?(word, meant)
        return word.chars.sort == meant.chars.sort if word.size == meant.size && meant.size <= SHORT

        word[0] == meant[0] && (word.chars.sort == meant.chars.sort || one_edit_apart?(word, meant))
      end

      def one_edit_apart?(word, meant)
        same = word.each_char.with_index.take_while { |letter, index| meant[index] == letter }.size
        [[1, 0], [0, 1], [1, 1]].any? { |own, other| word[(same + own)..] == meant[(same + other)..] }
      end
    end
  end
  private_constant :Spelling
end
