# frozen_string_literal: true

module Carmine
  # Finds the settings that scripts read with a plain `prop(:speed, 3.0)` and do not declare.
  class PlainSettings
    TYPES = { Integer => :number, Float => :number, TrueClass => :boolean, FalseClass => :boolean }.freeze

    # In the form of Field#to_h. One that is read with no fallback has no default.
    def fields_of(script)
      declared = script.fields.values.flat_map { |field| [field.key, *field.was] }
      found = bodies_of(script).flat_map { |body| find(body, :prop) }.filter_map { |call| field_from(call) }
      found.reject { |field| declared.include?(field[:key]) }.group_by { |field| field[:key] }
           .map { |_, reads| reads.find { |field| field.key?(:default) } || reads.first }
    end

    private

    # A block's own code, or the files of a class and of what it inherits from.
    def bodies_of(script)
      if script.is_a?(FunctionScript)
        file, line = script.place
        return find(tree(file), :register_script).filter_map(&:block).select { _1.location.start_line == line }
      end
      files = script.behaviour_class.ancestors.filter_map { |part| part.name && ScriptIndex.find(part.name)&.path }
      files.uniq.reverse.filter_map { |path| tree(path) }
    end

    # Nil for a file that reads no setting, which spares loading Prism.
    def tree(file)
      text = Sources.texts[file]
      Outline.of(text).tree if text&.include?("prop")
    end

    # The calls to a method of self. It does not look into registered blocks, which are other scripts.
    def find(node, name)
      return [] unless node

      called = node.name if node.type == :call_node && (node.receiver.nil? || node.receiver.type == :self_node)
      inner = called == :register_script ? [] : node.compact_child_nodes.flat_map { |child| find(child, name) }
      called == name ? [node, *inner] : inner
    end

    def field_from(call)
      name, fallback, *others = call.arguments&.arguments
      key = Outline.literal(name)
      return unless key && others.empty?

      default = literal(fallback) if fallback
      return if default.nil? && fallback && fallback.type != :nil_node

      { key: key.to_sym, type: TYPES.fetch(default.class, :string), default: }.compact
    end

    def literal(node)
      case node.type
      when :integer_node, :float_node then node.value if node.value.finite?
      when :true_node then true
      when :false_node then false
      else Outline.literal(node)
      end
    end
  end
  private_constant :PlainSettings
end
