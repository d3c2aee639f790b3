# frozen_string_literal: true

module Carmine
  # Follows unoptimised instructions, to learn which key each literal is given under. An entry of the stack is the list
  # of the Literals in a value, so a computed value is an empty one.
  class OperandStack
    # `key` is the keyword or Hash key that it is given under, alone or in an Array. A computed value there is nil.
    Literal = Struct.new(:value, :line, :key)

    # Of a call's flags: it has an argument such as `&block`.
    BLOCK_ARGUMENT = 2
    # What Ruby calls to add more keys and values to a Hash that is written out.
    MERGING = :"core#hash_merge_ptr"
    # How many values these take from the stack. Each leaves one.
    TAKING = { putnil: 0, putself: 0, putspecialobject: 0, getlocal: 0, getinstancevariable: 0, getglobal: 0, dup: 0,
               getclassvariable: 0, getblockparamproxy: 0, opt_getconstant_path: 0, intern: 1, splatarray: 1,
               objtostring: 1, getconstant: 2, anytostring: 2, newrange: 2, concattoarray: 2 }.freeze

    def initialize
      @stack = []
      @at_label = {}
      @literals = {}.compare_by_identity
    end

    # Those that it has met, other than the Symbols that are keys.
    def literals = @literals.keys

    def step(line, kind, operand)
      @line = line
      case kind
      when :pop then @stack.pop
      when :jump then @at_label[operand] = @stack.dup
      when :branchif, :branchunless, :branchnil then @at_label[operand] = @stack.tap(&:pop).dup
      when :label then @stack = @at_label.fetch(operand, @stack).zip(@stack).map { _1.equal?(_2) ? _1 : [] }
      else @stack << result(kind, operand)
      end
    end

    private

    # After an instruction that is not known here, all that was on the stack counts as computed.
    def result(kind, operand)
      case kind
      when :putobject, :putstring, :putchilledstring, :duparray then return literal(operand)
      when :newarray then return take(operand).flatten
      when :duphash then pair(operand.flatten.map { |value| literal(value) })
      when :newhash then pair(take(operand))
      when :concatstrings then take(operand)
      when :send, :invokesuper then call(operand)
      else take(TAKING.fetch(kind, @stack.size))
      end
      []
    end

    def call(site)
      take(1) if site[:flag].anybits?(BLOCK_ARGUMENT)
      keywords = site.fetch(:kw_arg, [])
      keywords.zip(take(keywords.size)) { |key, value| give(key, value) }
      _receiver, *arguments = take(site[:orig_argc] + 1)
      pair(arguments.drop(1)) if site[:mid] == MERGING
    end

    def pair(entries)
      entries.each_slice(2) do |(key), value|
        give(key&.value, value)
        @literals.delete(key) if key&.value.is_a?(Symbol)
      end
    end

    def give(key, literals)
      key = key.to_sym if key.is_a?(String) && key.valid_encoding?
      (literals.empty? ? literal(nil) : literals).each { |found| found.key = key }
    end

    def literal(value) = [Literal.new(value, @line).tap { |found| @literals[found] = true }]
    def take(count) = Array.new(count) { @stack.pop || [] }.reverse
  end
  private_constant :OperandStack
end
