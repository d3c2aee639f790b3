# frozen_string_literal: true

module Carmine
  module Jit
    # What machine code takes for granted: which method each call reaches, and what each constant holds. When any of it
    # stops being so, all machine code is thrown away.
    module Assumptions
      # A method as a call finds it. `depth` counts the `super` calls that lead to it.
      Target = Struct.new(:klass, :name, :depth, :definition, :public, :polled)

      @classes = {}.compare_by_identity
      @names = {}
      # Each is a lambda that says whether it still holds. The Watcher hears of what may break the first kind. The
      # second are also tried before each run of a list, and the third whenever Ruby has run.
      @watched = []
      @polled = []
      @silent = []
      @traced = false
      @generation = 0

      class << self
        # It goes up whenever they are thrown away.
        attr_reader :generation

        # Its `definition` is nil if the class has no such method.
        def target(klass, name, depth = 0)
          list, targets = @classes[klass] ||= [list_for(klass), {}]
          (targets[name] ||= [])[depth] ||= begin
            found = find(klass, name, depth)
            assume(name, list) { find(klass, name, depth) == found }
            Target.new(klass, name, depth, found, klass.public_method_defined?(name))
          end
        end

        # Ruby tells nobody when a method is made private.
        def called_from_outside(target)
          return if target.polled

          target.polled = true
          klass, name = *target
          return @polled << -> { klass.public_method_defined?(name) } if target.public

          @polled << -> { klass.protected_method_defined?(name) }
        end

        def constant(names, value, reader)
          names.each { |name| @names[name] = true }
          @polled << -> { reader.call.equal?(value) }
        end

        # For a constant whose script has not been loaded yet.
        def missing(names, &check) = names.each { |name| assume(name, @watched, &check) }

        def descends?(klass, other)
          answer = klass <= other || false
          @watched << -> { (klass <= other || false) == answer } unless other.is_a?(Class)
          answer
        end

        def name?(name) = @names.key?(name) || Watcher::HOOKS.include?(name)

        # Before each run of a list or a walk. Says whether machine code may run.
        def poll
          @traced = traced?
          holding?(@polled) ? hold? : discard
        end

        # Before each return to machine code.
        def hold?
          return review if DOUBT[0]

          (@silent.empty? || holding?(@silent) || discard) && !@traced
        end

        # Tries every one of them.
        def review
          DOUBT[0] = false
          @traced = traced?
          ([@watched, @polled, @silent].all? { |checks| holding?(checks) } || discard) && !@traced
        end

        def forget
          [@classes, @names, @watched, @polled, @silent].each(&:clear)
          @generation += 1
        end

        private

        def list_for(klass)
          return @silent unless Watcher.hears?(klass)

          @watched << -> { Watcher.hears?(klass) }
          @watched
        end

        def assume(name, list, &check)
          @names[name] = true
          list << check
        end

        def find(klass, name, depth)
          return unless klass.method_defined?(name) || klass.private_method_defined?(name)

          depth.times.reduce(klass.instance_method(name)) { |method, _| method&.super_method }
        end

        def holding?(checks)
          checks.all?(&:call)
        rescue StandardError, ScriptError # from the `const_missing` of a constant that has gone
          false
        end

        # The engine has one TracePoint of its own. A debugger or a coverage tool must see every line run.
        def traced?
          TracePoint.stat.sum { |_, (active, _)| active } > 1 || Jit.tracers.any?(&:enabled?) ||
            (Object.const_defined?(:Coverage, false) && ::Coverage.respond_to?(:running?) && ::Coverage.running?)
        end

        def discard
          forget
          Unit.all.each(&:discard)
          false
        end
      end
    end
  end
end
