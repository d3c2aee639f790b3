# frozen_string_literal: true

module Carmine
  # The entities that a query found, oldest first, as a frozen Array. The world may change while it is walked:
  # `each` passes over those that have stopped matching, and newcomers wait for the next query.
  class Selection < Array
    def each
      return enum_for(:each) { size } unless block_given?

      query = @query
      version = @version
      index = 0
      count = size
      while index < count
        entity = self[index]
        yield entity if query.version == version || query.match?(entity)
        index += 1
      end
      self
    end

    def _seal(query)
      @query = query
      @version = query.version
      freeze
    end
  end
  private_constant :Selection
end
