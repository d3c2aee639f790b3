# frozen_string_literal: true

module Carmine
  # A component whose data the native side uses too. It belongs to one entity at a time, and writes each change through.
  class LinkedComponent < Component
    extend Gate::ForgivenNew

    class << self
      def _lineage = Objects::NONE

      private

      # An entity has room for one of each natively, so a game's subclass goes by the built-in's name.
      def _claim_name = superclass == LinkedComponent ? super : superclass._trait
    end

    def initialize(**)
      @_entity = nil
      super
    end

    def _admit(entity)
      return if @_entity.nil? || !@_entity._alive? || @_entity.equal?(entity)

      raise ArgumentError, "this #{self.class.to_s.delete_prefix("Carmine::")} is on #{@_entity._label} already: " \
                           "give each entity its own, with `new` or `dup`"
    end

    def _join(entity)
      @_entity = entity
      _push(entity._handle)
    end

    def _leave
      entity = @_entity
      @_entity = nil
      _clear(entity)
    end

    def inspect
      shown = instance_variables.reject { |name| name.start_with?("@_") }
      values = shown.map { |name| " #{name[1..]}=#{instance_variable_get(name).inspect}" }
      "#<#{self.class.to_s.delete_prefix("Carmine::")}#{values.join}>"
    end

    private

    def initialize_copy(_original)
      @_entity = nil
    end

    # Tells the native side what it holds, or that it has left.
    def _push(_handle) = nil
    def _clear(_entity) = nil

    def _written = @_entity && _push(@_entity._handle)

    def _number(value)
      return value if value.is_a?(Integer) || (value.is_a?(Float) && value.finite?)
      raise TypeError, "expected a number, not #{Native.describe(value)}" unless value.is_a?(Numeric)

      value.real? && value.finite? ? value : raise(ArgumentError, "expected a finite number, not #{value}")
    end

    def _optional_number(value) = value.nil? ? nil : _number(value)
  end
  private_constant :LinkedComponent
end
