# frozen_string_literal: true

module Carmine
  # Prism is a fair name for a class of a game's, so the library has its top-level name only once the game requires it.
  Prism = Constants.aside(["Prism"]) do
    next ::Prism unless require "prism"

    Requiring.before("prism") { Object.const_set(:Prism, Prism) unless Object.const_defined?(:Prism, false) }
    Constants.hide("Prism")
  end
  private_constant :Prism
end
