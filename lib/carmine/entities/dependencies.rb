# frozen_string_literal: true

module Carmine
  # Warns of what a component depends upon and its entity lacks, on the same terms as Requirements.
  module Dependencies
    @waiting = []

    class << self
      def check_later(entity, component)
        @waiting.push(entity, component) unless component._dependencies.empty?
      end

      def run
        while (entity = @waiting.shift)
          component = @waiting.shift
          check(entity, component) if entity._alive? && entity._components.include?(component)
        end
      end

      private

      def check(entity, component)
        kind = component.class
        component._dependencies.each do |trait|
          next if trait.of?(entity)

          file, line = (Object.const_source_location(kind.name) if kind.name&.match?(/\A[[:upper:]]/))
          file = line = nil unless file && Sources.game?(file)
          name = trait.name.name
          Report.warning("#{entity._label} has no #{name.inspect}, which its #{kind.to_s.delete_prefix("Carmine::")} " \
                         "depends upon#{Requirements.hint(name)}", file: file || "", line:)
        end
      end
    end

    Lifecycle.on_level_end { @waiting.clear }
  end
  private_constant :Dependencies
end
