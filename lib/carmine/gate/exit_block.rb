# frozen_string_literal: true

module Carmine
  # A block that a game gave to `at_exit`. It has a budget like any other call, so the game does end.
  class ExitBlock
    # Wraps Kernel's method.
    module AtExit
      def at_exit(&block)
        file, = block&.source_location
        return super unless file && Sources.game?(file) && Forks.depth.nil?

        super { ExitBlock.new(block).run }
        block
      end
    end

    def self.install
      Kernel.singleton_class.prepend(AtExit)
      Kernel.prepend(AtExit.dup.tap { |copy| copy.__send__(:private, :at_exit) })
    end

    def initialize(block)
      @block = block
    end

    # The watchdog has stopped with the last frame.
    def run
      Native.start_watchdog(CURSOR, Stalls.allowance)
      Gate.call(self, :at_exit, &@block)
    ensure
      Native.stop_watchdog
    end

    def failed(error, _doing) = Failure.new(error).report("an `at_exit` block failed", @block.source_location)
    def origin = @block.source_location
  end
  private_constant :ExitBlock
end
