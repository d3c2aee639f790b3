# frozen_string_literal: true

module Carmine
  # Keeps the ready-made systems going where a game's own component has taken a built-in's name.
  module BuiltIn
    class << self
      # Gives the component if the ready-made system can work on it, and else warns.
      def only(component, kind)
        return component if component.nil? || component.is_a?(kind)

        Report.warning("the ready-made systems pass over the game's own #{component.class}: let it inherit from " \
                       "#{kind}, or give it another name")
        nil
      end

      # A game's own State and Direction serve as well, if they have the attribute.
      def state_of(entity) = entity.state.then { |component| component if component.respond_to?(:state) }
      def direction_of(entity) = entity.direction.then { |component| component if component.respond_to?(:direction) }
    end
  end
  private_constant :BuiltIn
end
