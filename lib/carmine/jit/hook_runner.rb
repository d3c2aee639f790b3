# frozen_string_literal: true

module Carmine
  module Jit
    # Runs one HookList, with machine code for the kinds of behaviour that have some and Ruby for the rest.
    class HookRunner
      # Every so many runs it reviews its units, and every so many it looks for kinds that have become numerous.
      REVIEW = 4
      CENSUS = 32
      SAMPLES = 256
      # A step that spreads samples evenly, whatever pattern the kinds are in.
      GOLDEN = 0.6180339887498949

      # The list changes `behaviours` and `kinds` in place.
      def initialize(list, behaviours, kinds)
        @list = list
        @behaviours = behaviours
        @kinds = kinds
        @kernels = Array.new(HookList::PRIVATE + 1)
        @epoch = nil
      end

      # Call before each run of the list. Says whether call_from would gain anything.
      def prepare
        restart unless @epoch == Unit.epoch
        Scheduler.without_yjit { census } if @runs % CENSUS == 0
        Scheduler.without_yjit { @units.each_value(&:review) } if (@runs += 1) % REVIEW == 0
        Scheduler.work
        @kernels.any? && Assumptions.poll
      end

      # As HookList#call_from.
      def call_from(index, dt)
        limit = CURSOR.limit
        while index < limit && CURSOR.limit > 0
          CURSOR.limit = limit
          CURSOR.index = index
          return @list.call_from(index, dt) unless Assumptions.hold?

          progress = Native.jit_run_hooks(@kernels, @behaviours, @kinds, index, limit, dt)
          index = (progress >> 16) + (progress & 0xFFFF)
          CURSOR.index = (progress >> 16) - 1
          next if progress & 0xFFFF == 0 || CURSOR.limit == 0

          CURSOR.limit = index
          @list.call_from(progress >> 16, dt)
        end
      end

      def note(kind) = @units[kind]&.note

      private

      def restart
        @epoch = Unit.epoch
        @units = {}
        @runs = 0
      end

      def census
        samples.each do |kind, found|
          next if kind == HookList::SKIPPED || found.one?
          next if found.size * @behaviours.size < FEWEST_BEHAVIOURS * [@behaviours.size, SAMPLES].min

          @units[kind] ||= unit_for(kind, found)
        end
      end

      # Some of the behaviours, by kind.
      def samples
        size = @behaviours.size
        indexes = size <= SAMPLES ? 0...size : Array.new(SAMPLES) { |step| ((@runs + step) * GOLDEN % 1 * size).floor }
        indexes.group_by { |index| @kinds.getbyte(index) }.transform_values { |found| @behaviours.values_at(*found) }
      end

      # Each compilation takes new examples, since the earlier ones may be gone.
      def unit_for(kind, examples)
        Unit.new(@kernels, kind) do |compiler|
          examples = samples.fetch(kind, examples)
          compiler.hook(@list.hook, examples.first(EXAMPLES), own: kind == HookList::PRIVATE)
        end
      end
    end
  end
end
