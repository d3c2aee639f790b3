# frozen_string_literal: true

module Carmine
  # Times each call into a game's code for the native profiler. This file is loaded only when that is first wanted.
  module Profiling
    # Wraps Gate.
    module Calls
      def call(owner, doing)
        Profiling.on && !owner.is_a?(HookList) ? Profiling.measure(owner.origin, doing, 1) { super } : super
      end
    end

    # Wraps each HookList. Neighbours with one script are timed together, since reading the clock can cost more than
    # their hooks do.
    module Loops
      private

      def call_range(index, dt)
        return super unless Profiling.on

        limit = CURSOR.limit
        while index < limit && CURSOR.limit > 0
          CURSOR.limit = after = end_of_run(index, limit)
          calls = @kinds.getbyte(index) == HookList::SKIPPED ? 0 : after - index
          Profiling.measure(@attachments[index].script, @hook, calls) do
            Profiling.note(@runner&.note(@kinds.getbyte(index)))
            super(index, dt)
          end
          index = after
        end
      end

      def end_of_run(first, limit)
        script = @attachments[first].script
        kind = @kinds.getbyte(first)
        index = first + 1
        index += 1 while index < limit && @kinds.getbyte(index) == kind && @attachments[index].script.equal?(script)
        index
      end
    end

    @rows = {}.compare_by_identity
    @on = false

    class << self
      attr_reader :on

      def switch(on)
        @rows.clear
        Jit.profiled = @on = on
      end

      # Says of the call that is being measured whether it is native.
      def note(text)
        Native.profile_note(text) if text
      end

      # `origin` is a gate owner's.
      def measure(origin, doing, calls)
        depth = Native.profile_enter(row(origin, doing), calls)
        begin
          yield
        ensure
          Native.profile_leave(depth)
        end
      end

      private

      def row(origin, doing)
        origin = nil unless origin.is_a?(Script) || origin.is_a?(Module) || origin.is_a?(ScriptFile)
        (@rows[origin] ||= {})[doing] ||= Native.profile_row(origin.is_a?(Module), label(origin, doing))
      end

      def label(origin, doing)
        case origin
        when Script then "#{origin.title}##{doing}"
        when Module then "#{origin.to_s.delete_prefix("Carmine::")}##{doing}"
        when ScriptFile then origin.relative
        else "(#{doing})"
        end
      end
    end

    Gate.singleton_class.prepend(Calls)
    HookList::ALL.each { |list| list.class.prepend(Loops) }
  end
  private_constant :Profiling
end
