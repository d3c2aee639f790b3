# frozen_string_literal: true

module Carmine
  # Suggests what a word that names nothing was meant to be.
  module Spelling
    # `; did you mean "x"?`, or "".
    def self.suggest(word, candidates)
      nearest = Native.nearest_word(word, candidates.to_a)
      nearest ? "; did you mean #{nearest.inspect}?" : ""
    end
  end
  private_constant :Spelling
end
