# frozen_string_literal: true

module Carmine
  # Ends a recursion that passes through the gate, such as a `start` that spawns its own object. It has hundreds of
  # calls open, and each would otherwise go on to its next branch, fail there, and be reported with its deep backtrace.
  module Runaway
    # With more open calls than this, code is taken to be recursing.
    DEEP = 8
    # The failure of a call whose recursion is reported already. Having a backtrace, it costs nothing to raise.
    ECHO = SystemStackError.new("stack level too deep").tap { |error| error.set_backtrace([]) }

    # Whether each origin that ran away has been reported.
    @reported = {}

    class << self
      # `owners` are those of the open calls.
      def note(owners)
        owners.map(&:origin).tally.each { |origin, count| @reported[origin] ||= false if count > DEEP }
      end

      def refuse(owner)
        return unless owner && @reported.key?(owner.origin)

        raise ECHO, cause: nil if @reported[owner.origin]

        raise SystemStackError, "stack level too deep"
      end

      # What `owner` is to fail with.
      def verdict(owner, error)
        origin = owner.origin
        return ECHO if @reported[origin]

        @reported[origin] = true if @reported.key?(origin)
        error
      end

      def forget = @reported.clear
    end
  end
  private_constant :Runaway
end
