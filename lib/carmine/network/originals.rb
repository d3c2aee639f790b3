# frozen_string_literal: true

module Carmine
  # Says what Network.spawn copied in terms that hold on every machine, where a name may not. A source is one of:
  #
  #   path                                  a model
  #   [name, place]                         an object of the level's files, by its place among them
  #   [name, template, rank, count, order]  one that a script made, by its rank among `count` namesakes. The host's
  #                                         `order` keeps it apart from a later one with the same rank.
  module Originals
    @level = 0...0
    @sources = ObjectSpace::WeakKeyMap.new
    @found = {}
    @recipes = ObjectSpace::WeakKeyMap.new

    class << self
      # The level's own objects exist, and no script has made any yet.
      def begin_level = @level = @level.begin...Native.next_order

      # Notes the source and props that Network.spawn made an object from.
      def note(object, recipe) = @recipes[object] = recipe
      def recipe_of(object) = @recipes[object]

      def source_of(object)
        @sources[object] ||= identify(object).tap { |source| @found[source] = object }
      end

      # What to give Scene.spawn on this machine. Nil when it has nothing that is surely the same.
      def find(source)
        return source if source.is_a?(String)

        original = @found[source] ||= search(source)
        original if !original.is_a?(GameObject) || original._alive?
      end

      # The likeliest namesake, for when `find` cannot be sure: players may have more or fewer of what scripts make.
      def stand_in(source)
        return unless source in [String => name, true | false => template, Integer => rank, Integer, Integer]

        others = namesakes(name, template)
        others[rank.clamp(0, others.size)] || others.first
      end

      private

      def identify(object)
        return [object.name, object._order - @level.begin] if @level.cover?(object._order)

        template = !Native.active?(object._handle)
        others = namesakes(object.name, template)
        [object.name, template, others.index(object), others.size, object._order]
      end

      def search(source)
        case source
        in [String | nil => name, Integer => place] then of_level(name, @level.begin + place)
        in [String => name, true | false => template, Integer => rank, Integer => count, Integer]
          others = namesakes(name, template)
          # The host's may be a copy that only the host has made, of something that the name still finds.
          return name if others.empty?

          others[rank] if others.size == count || others.size == 1
        else nil
        end
      end

      def of_level(name, order)
        likely = Spawning.original_named(name) if name
        likely&._order == order ? likely : Native.objects.find { _1._order == order }
      end

      # Oldest first. A script that runs everywhere makes them in the same order everywhere.
      def namesakes(name, template)
        Native.named(name, !template).select { _1._order >= @level.end && !_1._loose? && !@recipes.key?(_1) }
      end
    end

    Lifecycle.on_level_end do
      @level = Native.next_order...Native.next_order
      [@sources, @found, @recipes].each(&:clear)
    end
  end
  private_constant :Originals
end
