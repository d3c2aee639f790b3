# frozen_string_literal: true

module Carmine
  # What a script says about itself: its fields, what it needs on its object, and whether it runs while editing.
  class Declarations
    # `fields` is a Hash by key. `tool` is nil when nothing was said.
    attr_reader :fields, :requires
    attr_accessor :tool

    def initialize
      @fields = {}
      @requires = []
      @tool = nil
    end

    def add_field(declaration)
      field = Field.new(declaration)
      raise ArgumentError, "the field #{field.key.to_s.inspect} is declared twice" if @fields.key?(field.key)

      @fields[field.key] = field
    end

    def add_requirements(names)
      @requires |= names.flatten.map do |name|
        next name.to_s if (name.is_a?(String) || name.is_a?(Symbol)) && !name.empty?
        next Script.name_of(name).delete_suffix("_component") if name.is_a?(Class) && name.name

        raise ArgumentError, "requires takes the names of components and scripts, not #{Native.describe(name)}"
      end
    end

    # Lays a subclass's over these.
    def add_all(other)
      @fields.update(other.fields)
      @requires |= other.requires
      @tool = other.tool unless other.tool.nil?
      self
    end
  end

  # The class methods of Behaviour that declare. Subclasses inherit what is declared.
  module Declaring
    # Takes type:, default:, label:, min:, max:, step:, options: and was:.
    def field(key, **declaration)
      _declare { |declarations| declarations.add_field({ **declaration, key: }) }
    end

    def requires(*names) = _declare { |declarations| declarations.add_requirements(names) }

    def tool(enabled = true) # rubocop:disable Style/OptionalBooleanParameter
      _declare { |declarations| declarations.tool = enabled ? true : false }
    end

    # Its own, or nil. A reload takes them away before the class's body runs again.
    attr_accessor :_declarations

    private

    def _declare
      yield(@_declarations ||= Declarations.new)
      Script.examine_family(self)
      nil
    end
  end
  private_constant :Declarations, :Declaring
end
