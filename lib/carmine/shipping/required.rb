# frozen_string_literal: true

module Carmine
  module Shipping
    # One `require` or `require_relative` of a literal name. `context` says how surely it runs: :always, :when_called
    # or :sometimes.
    Required = Data.define(:name, :relative, :line, :context)

    # Finds them in a file's text. One whose LoadError is rescued is left out, since the script can do without it.
    class Required
      BRANCHES = %i[
        if_node unless_node case_node case_match_node and_node or_node while_node until_node rescue_node
      ].freeze
      BODIES = %i[def_node block_node lambda_node].freeze
      EXITS = %i[return_node next_node break_node].freeze
      RESCUERS = /\b(LoadError|ScriptError|Exception)\z/

      class << self
        def all_in(text) = text.b.include?("require") ? search(Outline.of(text).tree, :always) : []

        private

        def search(node, context)
          children = node.compact_child_nodes
          children -= [node.statements] if node.type == :begin_node && rescues_loading?(node.rescue_clause)
          inner = context_in(node, context)
          from(node, context) + children.flat_map do |child|
            search(child, inner).tap { inner = :sometimes if node.type == :statements_node && may_leave?(child) }
          end
        end

        # As a guard clause does.
        def may_leave?(node)
          EXITS.include?(node.type) || (!BODIES.include?(node.type) && node.compact_child_nodes.any? { may_leave?(_1) })
        end

        def context_in(node, context)
          return :sometimes if BRANCHES.include?(node.type)

          context == :always && BODIES.include?(node.type) ? :when_called : context
        end

        def rescues_loading?(clause)
          clause && (clause.exceptions.any? { _1.slice.match?(RESCUERS) } || rescues_loading?(clause.subsequent))
        end

        def from(node, context)
          return [] unless node.type == :call_node && %i[require require_relative].include?(node.name)
          return [] unless [nil, "Kernel", "self"].include?(node.receiver&.slice)

          name = node.arguments&.arguments&.first
          return [] unless name&.type == :string_node && !name.unescaped.b.include?("\0")

          [new(name.unescaped.b, node.name == :require_relative, node.location.start_line, context)]
        end
      end

      def to_s = "#{relative ? "require_relative" : "require"} \"#{Files.printable(name)}\""
    end
  end
end
