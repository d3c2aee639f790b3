# frozen_string_literal: true

module Carmine
  # The systems of the level, in the order they were added.
  module Systems
    # Never changed in place, so it can be walked while systems come and go.
    @runners = Objects::NONE
    @scroll = Vector3::ZERO

    class << self
      def all = @runners.map(&:system)

      def add(systems)
        systems = systems.flatten.map { |system| system.is_a?(Class) && system <= System ? system.new : system }
        strangers = systems.grep_v(System)
        raise TypeError, "expected a System, not #{Native.describe(strangers.first)}" unless strangers.empty?

        @runners += (systems.uniq - all).map { |system| SystemRunner.new(system) }
        systems.last
      end

      def remove(which)
        leaving, @runners = @runners.partition { _1.system.equal?(which) || (which.is_a?(Class) && _1.origin <= which) }
        leaving.each(&:remove)
        nil
      end

      def update(dt) = @runners.each { |runner| runner.update(dt) }

      def draw
        OwnPositions.store(SCENE_ENTITIES)
        OwnSprites.store
        TextComponent._refresh_all
        unless @runners.empty?
          corner = scroll
          @runners.each { |runner| runner.draw(corner) }
        end
        Messages.end_frame
      end

      def reload
        @runners.each(&:reload)
        SCENE_ENTITIES._queries.clear # a script that was missing may be there now
        TextComponent._each(&:_recover)
      end

      private

      def scroll
        x = Native.scroll_x
        y = Native.scroll_y
        @scroll.x == x && @scroll.y == y ? @scroll : @scroll = Vector3.new(x, y, 0.0)
      end
    end

    Lifecycle.on_level_end { @runners = Objects::NONE }
  end
  private_constant :Systems
end
