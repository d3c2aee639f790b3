# frozen_string_literal: true

module Carmine
  # Finds the values that one attachment runs with.
  class Settings
    def initialize(attachment)
      @attachment = attachment
      @all = nil
    end

    def fetch(key, fallback)
      key = Props.key(key)
      value = @attachment.values[key]
      return value unless value.nil?

      value = @attachment.object.props[key]
      value.nil? ? fallback : authored(key, value, fallback)
    end

    def all = @all ||= Props.from(@attachment.object.props).update(@attachment.values)

    private

    def authored(key, value, like)
      converted = Coercion.convert(value, like)
      return converted unless converted.nil?

      Report.error("the setting #{key.to_s.inspect} of #{@attachment.description} must be #{Coercion.kind_of(like)}, " \
                   "not #{Native.describe(value)}, so #{like.inspect} is used")
      like
    end
  end
  private_constant :Settings
end
