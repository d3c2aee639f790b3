# frozen_string_literal: true

module Carmine
  module Jit
    # A method or a block as Ruby compiled it, cut into basic blocks. Reading this rather than the text needs no parser,
    # and it is by construction the code that Ruby would run.
    class FlowGraph
      BRANCHES = %i[branchif branchunless branchnil].freeze
      ENDS = [*BRANCHES, :jump, :opt_new, :leave, :throw].freeze
      LOCAL = /\A(?<action>[gs]etlocal)(?:_WC_(?<level>\d))?\z/
      # Ruby counts a local's index back from this far past the last one.
      LOCALS_END = 2

      # Each of `instructions` is its line, its name and its operands.
      Block = Struct.new(:label, :instructions, :successors)

      # `parameters` is Ruby's own description of them, and `size` the number of locals.
      attr_reader :path, :line, :parameters, :size

      # With `sequence`, which is the same code, the locals of enclosing scopes get their names.
      def initialize(array, sequence = nil)
        @path, @line, @type, @parameters = array.values_at(6, 8, 9, 11)
        # Ruby's description leaves out the one parameter of a `for` loop's body.
        @parameters = { lead_num: 1, ambiguous_param0: true } if @parameters.empty? && array[4][:arg_size] == 1
        @size = array[10].size
        @ensures = array[12].any? { |entry| entry[0] == :ensure }
        @internal = Sources.engine?(@path)
        @sequence = sequence
        @blocks = cut(array[13])
        @orders = {}
        @children = {}.compare_by_identity
      end

      def method? = @type == :method
      def ensures? = @ensures

      # Whether it is the engine's own.
      def internal? = @internal

      # The FlowGraph of a block that is written in this code.
      def child(array)
        @children[array] ||= begin
          found = nil
          @sequence&.each_child { |inner| found = inner if inner.to_a[4][:node_id] == array[4][:node_id] }
          FlowGraph.new(array, found)
        end
      end

      # The blocks that can be reached from one, each before those it leads to except round a loop, and the blocks of
      # each loop by the label of its first.
      def from(label) = @orders[label] ||= order(label)

      private

      def cut(body)
        blocks = [Block.new(:entry, [])]
        names = local_names
        line = 0
        body.each do |item|
          next line = item if item.is_a?(Integer)
          next blocks << Block.new(item, []) if item.is_a?(Symbol) && item.start_with?("label_")
          next unless item.is_a?(Array)

          blocks.last.instructions << [line, *normal(item, names)]
          blocks << Block.new(blocks.size, []) if ENDS.include?(item[0])
        end
        blocks.each_cons(2) { |block, following| link(block, following.label) }
        blocks.to_h { |block| [block.label, block] }
      end

      # Only the disassembly has them.
      def local_names = @sequence&.disasm&.split(/^== disasm/)&.at(1)&.scan(/^\d+ [gs]etlocal\S* +([^@\s]+)/)&.flatten

      def normal(item, names)
        case item[0]
        when :getlocal_WC_0, :getlocal_WC_1, :setlocal_WC_0, :setlocal_WC_1, :getlocal, :setlocal
          found = LOCAL.match(item[0])
          [found[:action].to_sym, item[1] - LOCALS_END, item[2] || found[:level].to_i, names&.shift&.to_sym]
        when :opt_new then [:jump, item[2]] # to its own ordinary call of `new`
        else item
        end
      end

      # Makes every way out of a block an explicit one.
      def link(block, following)
        line, name, target = last = block.instructions.last
        block.successors =
          case name
          when :leave, :throw then []
          when :jump then [target]
          when *BRANCHES then [target, (last << following).last]
          else [(block.instructions << [line || 0, :jump, following]).last.last]
          end
      end

      def order(first)
        places = @blocks.keys.each_with_index.to_h
        open = {}
        sorted = []
        heads = []
        visit = lambda do |label|
          next (heads << label if open[label]) if open.key?(label)

          open[label] = true
          @blocks[label].successors.sort_by { |successor| -places[successor] }.each(&visit)
          open[label] = false
          sorted << @blocks[label]
        end
        visit.call(first)
        sorted.reverse!
        [sorted, heads.to_h { |head| [head, loop_body(sorted.drop_while { |block| block.label != head })] }]
      end

      # Those that lead back to the first of them, without a visit to any before it.
      def loop_body(blocks)
        inside = { blocks[0].label => true }
        while (found = blocks.reject { inside[_1.label] }.select { |block| block.successors.any?(&inside) }).any?
          found.each { |block| inside[block.label] = true }
        end
        blocks.select { |block| inside[block.label] }
      end
    end
  end
end
