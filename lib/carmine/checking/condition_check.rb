# frozen_string_literal: true

require "prism"

module Carmine
  # Finds `collision.with` where it is used as a condition. It gives an Array, which is true even when it is empty.
  class ConditionCheck < Prism::Visitor
    # Their blocks answer yes or no.
    FILTERS = %i[all? any? count delete_if detect drop_while filter filter! find find_all find_index index keep_if none?
                 one? partition reject reject! select select! select_with select_without select_type find_with
                 find_without find_type take_while].freeze

    def self.run(file)
      result = Prism.parse(Native.read_script(file))
      result.value.accept(new(file)) if result.success?
    end

    def initialize(file)
      super()
      @file = file
      @values = {}
    end

    def visit_if_node(node) = super.tap { check(node.predicate) }
    def visit_unless_node(node) = super.tap { check(node.predicate) }
    def visit_while_node(node) = super.tap { check(node.predicate) }
    def visit_until_node(node) = super.tap { check(node.predicate) }
    def visit_and_node(node) = super.tap { check(node.left) }

    # `entity.collision&.with(:coin) || []` asks whether there is a box.
    def visit_or_node(node)
      super
      check(node.left) unless node.left.is_a?(Prism::CallNode) && node.left.safe_navigation?
    end

    def visit_call_node(node)
      super
      check(node.receiver) if node.name == :!
      check(node.block.body) if FILTERS.include?(node.name) && node.block.is_a?(Prism::BlockNode)
    end

    def visit_def_node(node)
      outer = @values
      @values = {}
      super
      check(node.body) if node.name.end_with?("?")
      @values = outer
    end

    # A variable that is set more than once may hold anything.
    def visit_local_variable_write_node(node)
      super
      @values[node.name] = (node.value unless @values.key?(node.name))
    end

    private

    def check(node)
      case node
      when Prism::ParenthesesNode then check(node.body)
      when Prism::StatementsNode then check(node.body.last)
      when Prism::AndNode, Prism::OrNode then [node.left, node.right].each { |side| check(side) }
      when Prism::LocalVariableWriteNode then check(node.value)
      else warn_at(node) if with?(value_of(node))
      end
    end

    def value_of(node) = (@values[node.name] if node.is_a?(Prism::LocalVariableReadNode)) || node

    def with?(node)
      node.is_a?(Prism::CallNode) && node.name == :with && node.arguments&.arguments&.size == 1 &&
        !node.arguments.contains_keywords? && collision?(value_of(node.receiver))
    end

    def collision?(node)
      case node
      when Prism::CallNode
        node.name == :collision || (node.name == :get_component && node.arguments&.slice == "CollisionComponent")
      when Prism::LocalVariableReadNode, Prism::InstanceVariableReadNode then node.name.end_with?("collision")
      else false
      end
    end

    def warn_at(node)
      Report.warning("`collision.with` gives an Array, which is true even when it is empty; write `with?` to ask " \
                     "whether there is a collision", file: @file, line: node.location.start_line)
    end
  end
  private_constant :ConditionCheck
end
