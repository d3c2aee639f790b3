# frozen_string_literal: true

module Carmine
  # Keeps the budget from counting the time that a person spends in one of Ruby's own debuggers, and keeps their
  # stepping to the game's code.
  module Debuggers
    # Wraps IRB's prompt. Wrapping `binding.irb` would put a frame of the engine's where `next` expects the script's.
    module Irb
      def run(...) = Overrun.unwatched { super }
    end

    # Wraps the debug gem's view of a thread.
    module DebugGem
      # Where it holds the thread, whether at `debugger`, a breakpoint or a step.
      def wait_next_action = Overrun.unwatched { super }

      def skip_internal_path?(path) = super || Sources.engine?(path)
    end

    class << self
      # Call when a library has been required.
      def notice_gem
        wrap(:IRB, :Irb, Irb)
        wrap(:DEBUGGER__, :ThreadClient, DebugGem)
      end

      private

      def wrap(namespace, name, wrapper)
        return unless Object.const_defined?(namespace, false) && !Object.autoload?(namespace)

        holder = Object.const_get(namespace)
        holder.const_get(name).prepend(wrapper) if holder.is_a?(Module) && holder.const_defined?(name, false)
      end
    end
  end
  private_constant :Debuggers
end
