# frozen_string_literal: true

module Carmine
  # Code that keeps overrunning. An endless loop in a script that a thousand objects share would stall the game for a
  # thousand budgets. So after a few, its calls get a short one, and in the end they are refused.
  module Suspects
    CHANCES = 3
    # How many budgets the game may lose to stopped calls before any are refused.
    PATIENCE = 7
    # Seconds without an overrun, after which all is forgotten.
    MEMORY = 10

    @overruns = Hash.new(0)
    # What the next call of each is to fail with, by origin and what it is doing, or by origin alone.
    @refusals = {}
    @pardoned = {}
    @lost = 0
    @latest = nil
    @any = false

    class << self
      # Whether the gate must call `screen`.
      attr_reader :any

      # A call was stopped after running for so long.
      def note(owner, doing, error, milliseconds)
        code = [owner.origin, doing]
        @latest = Overrun.now
        @any = true if (@overruns[code] += 1) >= CHANCES
        refuse(code, repeated(error)) if (@lost += milliseconds) > PATIENCE * Stalls.allowance
      end

      # For the rest of the frame. The first call that is refused reports `error`.
      def refuse(code, error)
        @refusals[code] ||= error
        @any = true
      end

      # Raises if the call that has just been opened is refused.
      def screen(owner, doing)
        origin = owner.origin
        code = [origin, doing]
        Native.shorten_budget if @overruns[code] >= CHANCES
        code = origin if @refusals.key?(origin)
        error = @refusals[code] or return
        @refusals[code] = Runaway::ECHO
        raise error, cause: nil
      end

      # The game has switched a failed behaviour on again. Its script's record is cleared, but only once, since a game
      # that does so in every frame would otherwise lose whole budgets in every frame.
      def pardon(origin)
        return if !@any || @pardoned[origin]

        codes = (@overruns.keys.select { |code| @overruns[code] >= CHANCES } | @refusals.keys)
                .select { |code| code.equal?(origin) || (code.is_a?(Array) && code.first.equal?(origin)) }
        return if codes.empty?

        @pardoned[origin] = true
        codes.each { |code| [@overruns, @refusals].each { _1.delete(code) } }
        @lost = 0
      end

      def next_frame
        return unless @any || @latest

        @refusals.clear
        forget if @latest.nil? || Overrun.now - @latest > MEMORY
      end

      def forget
        @overruns.clear
        @refusals.clear
        @pardoned.clear
        @lost = 0
        @latest = nil
        @any = false
      end

      private

      def repeated(error)
        ScriptTimeout.new("it has overrun script_budget_ms in game.json on so many objects that it is switched off " \
                          "on all the others too").tap { |refusal| refusal.set_backtrace(error.backtrace || []) }
      end
    end

    Lifecycle.on_level_end { forget }
  end
  private_constant :Suspects
end
