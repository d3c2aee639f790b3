# frozen_string_literal: true

module Carmine
  # Keeps sprites and boxes working for a game whose own PositionComponent has taken the built-in's place.
  module OwnPositions
    POSITION = Trait[:position]

    class << self
      def used? = POSITION.plain

      # Writes their coordinates to the transforms.
      def store(manager)
        each(manager) do |position, transform|
          z = position.z if position.respond_to?(:z)
          Native.set_position(transform, position.x, position.y, z || Native.z(transform))
        end
      end

      # Reads back those that a solid has pushed.
      def fetch(manager)
        each(manager) do |position, transform|
          position.x = Native.x(transform) if position.x != Native.x(transform)
          position.y = Native.y(transform) if position.y != Native.y(transform)
        end
      end

      def failed(error, _doing) = Failure.new(error).report("the game's own PositionComponent could not be used")
      def origin = self

      private

      def each(manager)
        return unless used?

        Gate.call(self, :position) do
          manager.select(with: :position).each do |entity|
            position = POSITION.component_of(entity)
            yield position, entity._handle if coordinates?(position) && !position.is_a?(PositionComponent)
          end
        end
      end

      def coordinates?(position)
        position.respond_to?(:x) && position.respond_to?(:y) && position.x.is_a?(Numeric) && position.y.is_a?(Numeric)
      end
    end
  end
  private_constant :OwnPositions
end
