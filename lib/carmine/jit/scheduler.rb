# frozen_string_literal: true

module Carmine
  module Jit
    # Loads the compiler and runs it in a Fiber, a little in each frame, so that no frame is noticeably longer.
    module Scheduler
      SLICE = 0.002
      # A frame that lasts this long gets another slice.
      FRAME = 0.016
      FILES = %w[
        typed_form/values typed_form/code layout type_profile front_end/flow_graph front_end/scope front_end/flow
        front_end/loops front_end/types front_end/fields front_end/collections front_end/numbers front_end/prelude
        front_end/core front_end/natives front_end/positions front_end/calls front_end/instructions front_end/compiler
      ].freeze

      @queue = []
      @fiber = @frame = nil
      @deadline = 0.0
      @working = false
      @hurried = false

      class << self
        # For tests: whether each compilation runs to its end at once.
        attr_accessor :hurried

        def add(unit) = @queue << unit

        def work
          return if @working || (@queue.empty? && @fiber.nil?) || !due?

          begin
            @working = true
            @frame = Native.frame
            @deadline = Overrun.now + SLICE
            fiber = @fiber || Fiber.new { drain }
            @fiber = nil
            without_yjit { fiber.resume }
            @fiber = fiber if fiber.alive?
          ensure
            @working = false
          end
        end

        # The compiler calls this often.
        def pause
          Fiber.yield if !@hurried && Overrun.now > @deadline
        end

        # For work that is seldom done. YJIT would spend longer on compiling it than it ever runs, and in long pauses.
        def without_yjit(&)
          usual = Native.set_yjit_threshold(1 << 60)
          catch(&) # YJIT compiles whatever compiled code calls, unless a method written in C comes between
        ensure
          Native.set_yjit_threshold(usual)
        end

        private

        def due? = @hurried || @frame != Native.frame || Overrun.now > @deadline + FRAME

        def drain
          FILES.each { |file| pause if require_relative(file) }
          Module.prepend(Watcher) unless Module.include?(Watcher)
          while (unit = @queue.shift)
            pause
            unit.compile
          end
        end
      end
    end
  end
end
