# frozen_string_literal: true

module Carmine
  # The entities that a query found, oldest first, as a frozen Array. The world may change while it is walked:
  # `each` passes over those that have stopped matching, and newcomers wait for the next query.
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

      index = 0
      while index < size
        walk(@entities, index, [index + STRIDE, size].min, &block)
        index += STRIDE
      end
      self
    end

    define_walk

    # A copy is the game's to change, so it is a plain Array.
    def dup = to_a
    def clone(freeze: nil) = freeze == false ? to_a : self

    def _seal(query)
      @entities = to_a # a plain Array is quicker to index, and shares the memory
      @query = query
      @version = query.version
      freeze
    end
  end
  private_constant :Selection
end
