# frozen_string_literal: true

module Carmine
  module Jit
    # Runs one HookList, with machine code for the kinds of behaviour that have some and Ruby for the rest.
    class HookRunner
      # Every so many runs it reviews its units, and every so many it looks for kinds that have become numerous.
      REVIEW = 4
      CENSUS = 32
      SAMPLES = 256
      EXAMPLES = 12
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
        census if @runs % CENSUS == 0
        @units.each_value(&:review) if (@runs += 1) % REVIEW == 0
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
        size = @behaviours.size
        indexes = if size <= SAMPLES
                    Array(0...size)
                  else
                    Array.new(SAMPLES) do |step|
                      ((@runs + step) * GOLDEN % 1 * size).floor
                    end
                  end
        indexes.group_by { |index| @kinds.getbyte(index) }.each do |kind, found|
          next if kind == HookList::SKIPPED || found.one? || found.size * size < FEWEST_BEHAVIOURS * indexes.size

          @units[kind] ||= unit_for(kind, @behaviours.values_at(*found.first(EXAMPLES)))
        end
      end

      def unit_for(kind, examples) = Unit.new(@kernels, kind) { |compiler| compiler.hook(@list.hook, examples) }
    end
  end
end
