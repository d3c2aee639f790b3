# frozen_string_literal: true

module Carmine
  module Jit
    # One hook of one class, or one block: its kernel, and the decisions to compile it again or to leave it to Ruby.
    class Unit
      # Each new type of value that turns up, and each change to the code, costs one.
      MOST_COMPILATIONS = 24
      # Enough calls to judge by, and how many are remembered.
      FEW_CALLS = 1000
      MANY_CALLS = 100_000
      # Reviews for which a kernel that mostly declined stays out. The game may have moved on by then.
      REST = 150
      # The first rests are shorter, and end in a new compilation, since a game makes much only when it is first needed.
      FIRST_RESTS = [1, 8, 64].freeze

      @all = []
      @epoch = 0

      class << self
        # `epoch` goes up when all are forgotten.
        attr_reader :all, :epoch

        def forget_all
          @all.each(&:retire).clear
          @epoch += 1
          Assumptions.forget
        end
      end

      # For the profiler. Nil until it has been compiled.
      attr_reader :note

      # It keeps its kernel in `table[slot]` while that may run. The block takes a Compiler and gives its Compiled.
      def initialize(table, slot, &source)
        @table = table
        @slot = slot
        @source = source
        @learned = {}
        @compiled = @note = nil
        @compilations = @resting = @rests = 0
        @queued = @retired = false
        Unit.all << self
        request
      end

      # Runs in the Scheduler's Fiber, so the game goes on meanwhile.
      def compile
        return if @retired

        generation = Assumptions.generation
        compiled = Layout.known? ? @source.call(Compiler.new(TypeProfile.new(@learned))) : Compiler::UNKNOWN_RUBY
        Assumptions.review
        @queued = false
        return if @retired

        generation == Assumptions.generation ? install(compiled) : request
      end

      # What its code took for granted has changed.
      def discard
        @table[@slot] = @compiled = nil
        request
      end

      def retire
        @retired = true
        @table[@slot] = nil
      end

      # Looks at how its calls have gone.
      def review
        return if @compiled.nil?
        return wake if @resting > 0
        return unless @compiled.kernel

        Native.jit_take_exits(@compiled.kernel).each { |number, count, culprit| tally(number, count, culprit) }
        judge if !@queued && (@calls >= FEW_CALLS || (Scheduler.hurried && @surprises > 0))
      end

      private

      def request
        return if @queued
        return @note = "in Ruby: its code keeps changing" if @compilations >= MOST_COMPILATIONS

        @compilations += 1
        @queued = true
        Scheduler.add(self)
      end

      # One that mostly declined has yet to show that it does better.
      def install(compiled)
        after_rest = @compiled&.kernel && @table[@slot].nil?
        @compiled = compiled
        @table[@slot] = compiled.kernel
        @note = "in Ruby: #{compiled.exits.last}" unless compiled.kernel
        @note = "native" if compiled.kernel && !after_rest
        @resting = compiled.kernel ? 0 : FIRST_RESTS.fetch(@rests, 0)
        @lessons = {}
        begin_count
      end

      def begin_count
        @calls = @surprises = 0
        @counts = Hash.new(0)
      end

      def wake
        return unless (@resting -= 1) == 0
        return request if (@rests += 1) <= FIRST_RESTS.size && @compilations < MOST_COMPILATIONS

        @table[@slot] = @compiled.kernel
        begin_count
      end

      def tally(number, count, culprit)
        @calls += count
        return if number == 0

        @counts[number] += count
        @lessons[number] ||= TypeProfile.learn(@learned, @compiled.exits[number].sources, culprit)
        @surprises += count if @lessons[number]
      end

      def judge
        return request if @surprises * 500 > @calls && @compilations < MOST_COMPILATIONS

        share = @counts.values.sum.fdiv(@calls)
        cause = @compiled.exits[@counts.max_by { |_, count| count }.first] if share >= 0.01
        @note = cause ? "native, but #{(share * 100).round}% in Ruby: #{cause}" : "native"
        return rest(cause) if share > 0.5
        return if @calls <= MANY_CALLS

        @compilations -= 1 if @compilations > 0 # so many calls have repaid one
        begin_count
      end

      def rest(cause)
        @note = "in Ruby: #{cause}"
        @table[@slot] = nil
        @resting = FIRST_RESTS.fetch(@rests, REST)
      end
    end
  end
end
