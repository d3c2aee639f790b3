# frozen_string_literal: true

module Carmine
  # A set of entities that can be asked for those with or without components, scripts and parts.
  # One made with `new` stands alone: its entities are not in the game, and deleting one does not destroy it.
  class EntityManager
    include Enumerable

    attr_reader :_queries

    def initialize
      @members = {}.compare_by_identity
      @_queries = Queries.new(self)
    end

    # Gives the last of them.
    def add(*entities)
      entities.each { |entity| entity.is_a?(Enumerable) ? merge(entity) : admit(GameObject._check(entity)) }
      entities.last
    end

    def <<(entity) = tap { add(entity) }
    def merge(*lists) = tap { lists.each { |list| Array(list).each { |entity| add(entity) } } }

    def delete(*entities)
      entities.each { |entity| entity.is_a?(Enumerable) ? subtract(entity) : expel(GameObject._check(entity)) }
      entities.last
    end

    def subtract(*lists) = tap { lists.each { |list| Array(list).each { |entity| delete(entity) } } }

    def entities = select
    def each(&) = block_given? ? tap { entities.each(&) } : enum_for(:each) { size }
    def include?(entity) = entity.is_a?(GameObject) && _member?(entity)
    def size = @_queries.fetch(nil, nil, nil).list.size
    def empty? = size.zero?

    # A block narrows the result further, here and in `find`.
    def select(with: nil, without: nil, type: nil, &)
      selection = @_queries.fetch(with, without, type).selection
      block_given? ? selection.select(&) : selection
    end

    def select_with(*names, &) = select(with: names, &)
    def select_without(*names, &) = select(without: names, &)
    def select_type(type, &) = select(type:, &)

    def find(with: nil, without: nil, type: nil, &)
      query = @_queries.fetch(with, without, type)
      block_given? ? query.selection.find(&) : query.list.first
    end

    def find_with(*names, &) = find(with: names, &)
    def find_without(*names, &) = find(without: names, &)
    def find_type(type, &) = find(type:, &)

    # The entities whose Collision boxes overlap this one, oldest first.
    def overlapping(x, y, width, height)
      OwnPositions.store(self)
      CollisionComponent._refresh_for_own_classes(self)
      found = Native.boxes_overlapping(x, y, width, height, !equal?(SCENE_ENTITIES))
      found.filter_map { |handle| Objects.existing(handle) }.select { |entity| _member?(entity) }
    end

    def inspect = "#<EntityManager of #{size}>"

    def _member?(entity) = @members.key?(entity)

    # Whoever might match a new query.
    def _candidates(_open) = @members.keys

    def _forget(entity)
      @_queries.moved(entity) if @members.delete(entity)
    end

    private

    def admit(entity)
      entity._handle!
      return if _member?(entity) || entity._doomed?

      @members[entity] = true
      entity._enlist(self)
      @_queries.moved(entity)
    end

    def expel(entity)
      entity._delist(self)
      _forget(entity)
    end
  end
end
