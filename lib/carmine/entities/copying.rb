# frozen_string_literal: true

module Carmine
  # Keeps what Scene.spawn copies apart from its original.
  module Copying
    class << self
      # Gives `target` copies of the variables of `source`, but for the engine's own, which begin with _.
      def separate(target, source = target)
        copies = {}.compare_by_identity
        source.instance_variables.each do |name|
          next if name.start_with?("@_")

          target.instance_variable_set(name, copy(source.instance_variable_get(name), copies))
        end
        target
      end

      private

      def copy(value, copies)
        return value if value.frozen?

        case value
        when Hash then copies[value] || (copies[value] = value.dup).transform_values! { |inner| copy(inner, copies) }
        when Array then copies[value] || (copies[value] = value.dup).map! { |inner| copy(inner, copies) }
        when String, Set, Struct then value.dup
        else value
        end
      end
    end
  end
  private_constant :Copying
end
