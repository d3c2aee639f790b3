# frozen_string_literal: true

module Carmine
  # Keeps the child of a `fork` out of the engine. It has none of the engine's threads, and shares the window, the sound
  # and the sockets with its parent. So it ends with the block or the call that forked it.
  module Forks
    # Ruby calls this for every kind of fork.
    module Hook
      def _fork = super.tap { |pid| Forks.become_child if pid == 0 }
    end

    # In a child, how many calls were open when it was forked.
    @depth = nil

    class << self
      attr_reader :depth

      def become_child
        @depth = Native.call_depth
        CURSOR.limit = 0
        Overrun.abandon
        %w[INT TERM HUP].each { |signal| Signal.trap(signal, "SYSTEM_DEFAULT") }
        # This runs before the parent's blocks, and before the libraries' own clean-up.
        at_exit { leave($!) } # rubocop:disable Style/SpecialGlobalVars
      end

      # `error` is what ended the child, if anything did.
      def leave(error)
        @depth = 0 # the report makes calls of its own
        exit!(error.status) if error.is_a?(SystemExit)
        Failure.new(error).report("a forked process failed") if error
        exit!(error.nil?)
      end
    end

    Process.singleton_class.prepend(Hook)
  end
  private_constant :Forks
end
