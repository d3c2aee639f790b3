# frozen_string_literal: true

module Carmine
  # Finds the script that holds frames up with many calls, each of which keeps to its budget.
  #
  # Once a frame's scripts have run for their allowance, the watchdog keeps signalling, and the time is charged to
  # whichever script each signal finds. Ordinary frames are not measured at all.
  module Stalls
    # How many allowances one script may be charged, in frames that follow each other.
    PATIENCE = 4
    # However small its budget, a game at five frames a second is slow and not frozen.
    LEAST_MS = 200

    # `recent` is the part that the present frame has added. `frames` show where the script was last found.
    Account = Struct.new(:total, :recent, :frames, :verdict)

    @accounts = {}
    # What each script was doing that is to be switched off before the next frame.
    @sentenced = {}

    class << self
      # In milliseconds.
      def allowance = [Native.budget_ms, LEAST_MS].max

      # The outermost call answers for those within it.
      def sample(frames)
        origin = Gate.owners.first&.origin or return
        milliseconds = Native.take_stall_ms
        return if milliseconds == 0

        account = @accounts[origin] ||= Account.new(0, 0, frames)
        account.total += milliseconds
        account.recent += milliseconds
        account.frames = frames if frames.any? { |frame| frame.path && Sources.game?(frame.path) }
        convict(origin, account) if account.total > PATIENCE * allowance
      end

      # A call that was stopped is not made again, so its time says nothing of the script's other calls.
      def excuse(origin) = @accounts.delete(origin)

      def next_frame
        switch_off(*@sentenced.shift) until @sentenced.empty?
        return if @accounts.empty?

        @accounts.select! { |_, account| account.recent > allowance / 4 }
        @accounts.each_value { |account| account.recent = 0 }
      end

      # If a call has failed with its script's verdict, this switches the script off on every object. Those that have
      # had their turn would otherwise start it all again.
      def enforce(origin, doing, error)
        return unless @accounts[origin]&.verdict.equal?(error)

        # Within another call, the work would count against that call's budget.
        Gate.owner ? @sentenced[origin] = doing : switch_off(origin, doing)
      end

      def switch_off(origin, doing)
        @accounts.delete(origin)
        Native.end_recording("a script was switched off for holding frames up")
        Level.attachments.each { |attachment| attachment.stalled(doing) if attachment.script.equal?(origin) }
      end

      private

      def convict(origin, account)
        Suspects.refuse(origin, account.verdict ||= verdict(account))
        CURSOR.limit = 0 # so that a HookList's next call comes through the gate
      end

      def verdict(account)
        error = ScriptTimeout.new("its calls together have held frames up for #{account.total.round} ms, so it is " \
                                  "switched off everywhere; script_budget_ms in game.json allows #{Native.budget_ms}")
        error.tap { error.set_backtrace(account.frames.map(&:to_s)) }
      end
    end

    Lifecycle.on_level_end { [@accounts, @sentenced].each(&:clear) }
  end
  private_constant :Stalls
end
