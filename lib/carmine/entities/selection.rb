# frozen_string_literal: true

module Carmine
  # The entities that a query found, oldest first, as a frozen Array. The world may change while it is walked:
  # a block never gets those that have stopped matching, and newcomers wait for the next query.
  class Selection < Array
    # YJIT compiles a method only after many calls, so a long walk is made of many short ones.
    STRIDE = 128

    # YJIT makes a `yield` fast only while it sees few blocks. So a query with long results gets a class, and with it
    # a `yield`, of its own.
    def self.define_walk
      class_eval <<~RUBY, __FILE__, __LINE__ + 1
        private def walk(entities, index, limit)
          query = @query
          version = @version
          while index < limit
            entity = entities[index]
            yield entity if query.version == version || query.match?(entity)
            index += 1
          end
        end
      RUBY
      self
    end

    def each(&block)
      return enum_for(:each) { size } unless block_given?

      native = size >= Jit::FEWEST_ENTITIES && Jit.hot?(size) && Jit::BlockRunner.for(@entities, &block)
      if native && @query.version == @version
        @query.keep_journal { |journal| native.run(journal) { |from, to| walk_in_strides(from, to, &block) } }
      else
        walk_in_strides(0, size, &block)
      end
      self
    end

    define_walk

    # Array's own versions of these do not go through `each`.
    %i[all? any? collect count detect filter find find_index map max min minmax none? one? reject select sum
       take_while to_h uniq].each do |name|
      through_each = Enumerable.instance_method(name)
      define_method(name) do |*arguments, &block|
        block ? through_each.bind_call(self, *arguments, &block) : super(*arguments)
      end
    end

    def reverse_each
      return enum_for(:reverse_each) { size } unless block_given?

      super { |entity| yield entity if @query.version == @version || @query.match?(entity) }
    end

    # A copy is the game's to change, so it is a plain Array.
    def dup = to_a
    def clone(freeze: nil) = freeze == false ? to_a : self

    def _seal(query)
      @entities = to_a # a plain Array is quicker to index, and shares the memory
      @query = query
      @version = query.version
      freeze
    end

    private

    def walk_in_strides(index, limit, &)
      while index < limit
        walk(@entities, index, [index + STRIDE, limit].min, &)
        index += STRIDE
      end
    end
  end
  private_constant :Selection
end
