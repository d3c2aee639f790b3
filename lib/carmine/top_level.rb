# frozen_string_literal: true

module Carmine
  # Makes the engine's public classes visible without `Carmine::`. They sit behind Object's own constants, so a game's
  # class of the same name wins.
  module TopLevel
    def self.publish
      (Carmine.constants(false) - constants(false)).each { |name| const_set(name, Carmine.const_get(name, false)) }
    end
  end
  private_constant :Native, :TopLevel

  Object.include(TopLevel)
end
