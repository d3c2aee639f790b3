# frozen_string_literal: true

module Carmine
  # The queries that one manager was asked, indexed so that a change reaches only those that it may concern.
  class Queries
    def initialize(manager)
      @manager = manager
      @all = []
      @by_key = {}
      @open = []
      @typed = []
      @tree = {}.compare_by_identity
    end

    def empty? = @all.empty?

    # Whether any must hear of objects that have no component or script.
    def open? = !@open.empty?

    # `with` and `without` are each nil, a name or a list of names.
    def fetch(with, without, type)
      node = branch(descend(@tree, with), :without)
      node = branch(descend(node, without), type.is_a?(String) ? type.to_sym : type)
      node[Query] ||= remember(Query.new(@manager, traits_in(with), traits_in(without), type))
    end

    # It has gained or lost something whose name has this key.
    def changed(entity, key)
      @by_key[key]&.each { |query| query.touch(entity) }
      @typed.each { |query| query.touch(entity) } unless @typed.empty?
    end

    # It has come or gone, with all that it has.
    def moved(entity)
      return if @all.empty?

      @open.each { |query| query.touch(entity) }
      entity._components.each do |component|
        changed(entity, component.class._trait.key)
        component.class._kin.each { |trait| changed(entity, trait.key) }
      end
      entity._attachments.each { |attachment| attachment.script&.keys&.each { |key| changed(entity, key) } }
    end

    def clear
      @all.each(&:abandon)
      [@all, @by_key, @open, @typed, @tree].each(&:clear)
    end

    private

    def branch(node, step) = node[step] ||= {}.compare_by_identity

    def descend(node, names)
      return node if names.nil?
      return branch(node, Trait[names]) unless names.is_a?(Enumerable)

      names.each { |name| node = descend(node, name) }
      node
    end

    def traits_in(names) = names.is_a?(Enumerable) ? names.flat_map { traits_in(_1) } : [*names].map { Trait[_1] }

    def remember(query)
      @all << query
      @open << query if query.open?
      @typed << query if query.type
      keys = (query.with + query.without).map(&:key)
      keys << "sprite" if keys.include?("drawable")
      keys.uniq.each { |key| (@by_key[key] ||= []) << query }
      query
    end
  end
  private_constant :Queries
end
