# frozen_string_literal: true

module Carmine
  # Keeps what Scene.spawn copies apart from its original.
  module Copying
    class << self
      # Gives `target` copies of the variables of `source`, but for the engine's own, which begin with _.
      # `twins` holds the copy of each object that is spawned along with it.
      def separate(target, source, twins)
        copies = {}.compare_by_identity
        source.instance_variables.each do |name|
          next if name.start_with?("@_")

          target.instance_variable_set(name, copy(source.instance_variable_get(name), twins, copies))
        end
        target
      end

      private

      def copy(value, twins, copies)
        return twins.fetch(value, value) if value.is_a?(GameObject)
        return value if value.frozen?

        case value
        when Hash then copies[value] || fill(copies[value] = value.dup, twins, copies)
        when Array then copies[value] || (copies[value] = value.dup).map! { |inner| copy(inner, twins, copies) }
        when String, Set, Struct then value.dup
        else value
        end
      end

      def fill(hash, twins, copies)
        hash.transform_keys! { |key| twins.fetch(key, key) }
        hash.transform_values! { |inner| copy(inner, twins, copies) }
      end
    end
  end
  private_constant :Copying
end
