# frozen_string_literal: true

module Carmine
  # What was asked for when a script was attached. It never changes, so copies of an object share it.
  #
  # `values` holds only what was set, by Symbol. `source` is :level, :use_script or :add_component. `file` and `line`
  # are where it was authored. `maker` is what attached it: :own_script, :other_script, or nil for a level or a test.
  Spec = Struct.new(:ref, :id, :values, :source, :file, :maker, :line) # rubocop:disable Lint/StructNewOverride

  # Checks the values that can be saved.
  class Spec
    NO_VALUES = {}.freeze

    def self.check_hash(values, what)
      values.is_a?(Hash) ? values : raise(TypeError, "expected a Hash as #{what}, not #{Native.describe(values)}")
    end

    def self.plain_values(props)
      check_hash(props, "props:").to_h { |key, value| [Providing.key(key), plain_value(key, value)] }.freeze
    end

    def self.plain_value(key, value)
      case value
      when String, Symbol then -value.to_s
      when true, false, Integer, -Float::MAX..Float::MAX then value.is_a?(Rational) ? value.to_f : value
      else raise ArgumentError, "the setting #{key.to_s.inspect} must be a number, text, true or false, not " \
                                "#{Native.describe(value)}; add_component takes anything"
      end
    end
    private_class_method :plain_value
  end
  private_constant :Spec

  # What `GameObject#attachments` gives. `props` are the declared defaults with the values that were set laid over them.
  ScriptAttachment = Struct.new(:id, :ref, :props, :missing) do
    alias_method :missing?, :missing
  end
end
