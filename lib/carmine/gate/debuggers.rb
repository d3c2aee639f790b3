# frozen_string_literal: true

module Carmine
  # Keeps the budget from counting the time that a person spends in one of Ruby's own debuggers.
  module Debuggers
    # Wraps `binding.irb`.
    module Irb
      def irb(...) = Overrun.unwatched { super }
    end

    # Wraps the place where the debug gem holds a thread, whether at `debugger`, a breakpoint or a step.
    module DebugGem
      def wait_next_action = Overrun.unwatched { super }
    end

    # Call when a library has been required.
    def self.notice_gem
      return unless Object.const_defined?(:DEBUGGER__, false) && ::DEBUGGER__.const_defined?(:ThreadClient, false)

      ::DEBUGGER__::ThreadClient.prepend(DebugGem)
    end

    Binding.prepend(Irb)
  end
  private_constant :Debuggers
end
