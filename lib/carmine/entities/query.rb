# frozen_string_literal: true

module Carmine
  # One question to one manager, and its answer. It is told which entities may have changed, and looks at only those.
  class Query
    # With more changes than this, one pass over the list is quicker than moving its tail for each.
    FEW = 24
    LONG = 500

    # `version` counts the changes that it was told of.
    attr_reader :with, :without, :type, :version

    def initialize(manager, with, without, type)
      @manager = manager
      @with = with
      @without = without
      @type = type
      @version = 0
      @touched = []
      @journals = []
      @selection = @own_class = nil
      @list = manager._candidates(open?).select { |entity| match?(entity) }.sort_by!(&:_order)
    end

    # Whether an object might match that has no component or script.
    def open? = @with.all?(&:inborn?)

    def match?(entity)
      return false unless @manager._member?(entity)

      index = 0
      index += 1 while index < @with.size && @with[index].of?(entity)
      return false if index < @with.size

      (@without.empty? || @without.none? { |trait| trait.of?(entity) }) && (@type.nil? || entity.is?(@type))
    end

    # A query that is never asked again must not keep every entity that passes by.
    def touch(entity)
      catch_up if @touched.size > @list.size + 1024
      @version += 1
      @selection = nil
      @touched << entity
      @journals.each { |journal| journal << entity } unless @journals.empty?
    end

    # Yields an Array that gains each entity that is touched meanwhile, and nil if the query is abandoned.
    def keep_journal
      @journals << (journal = [])
      yield journal
    ensure
      @journals.delete_if { |other| other.equal?(journal) }
    end

    # Its manager will tell it no more.
    def abandon
      @version += 1
      @journals.each { |journal| journal << nil }
    end

    def selection = @selection ||= selection_class.allocate.replace(list)._seal(self)

    def list
      catch_up unless @touched.empty?
      @list
    end

    private

    def selection_class = list.size > LONG ? @own_class ||= Class.new(Selection).define_walk : Selection

    def catch_up
      @touched.size > FEW ? revise_all : @touched.each { |entity| revise(entity) }
      @touched.clear
    end

    def revise(entity)
      index = place_of(entity)
      listed = @list[index].equal?(entity)
      return if listed == match?(entity)
      return @list.insert(index, entity) unless listed

      index.zero? ? @list.shift : @list.delete_at(index)
    end

    def revise_all
      leaving = []
      coming = []
      @touched.each do |entity|
        index = place_of(entity)
        listed = @list[index].equal?(entity)
        next if listed == match?(entity)

        listed ? leaving << index : coming << entity
      end
      leaving.each { |index| @list[index] = nil }
      @list.compact! unless leaving.empty?
      admit(coming) unless coming.empty?
    end

    # An entity may be among them twice.
    def admit(coming)
      coming.sort_by!(&:_order) unless ascending?(coming)
      later = @list.slice!(place_of(coming[0])..)
      from = 0
      coming.each do |entity|
        if from < later.size
          to = later.bsearch_index { |listed| listed._order > entity._order } || later.size
          @list.concat(later[from...to])
          from = to
        end
        @list << entity unless @list[-1].equal?(entity)
      end
      @list.concat(later[from..])
    end

    def ascending?(entities) = (1...entities.size).all? { |index| entities[index - 1]._order <= entities[index]._order }

    # Where it is in the list, or would be.
    def place_of(entity)
      order = entity._order
      return @list.size if @list.empty? || @list[-1]._order < order

      @list.bsearch_index { |listed| listed._order >= order }
    end
  end
  private_constant :Query
end
