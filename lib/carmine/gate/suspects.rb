# frozen_string_literal: true

module Carmine
  # Code that keeps overrunning. An endless loop in a script that a hundred objects share would stall the game for a
  # hundred budgets, so after a few its other calls in that frame get a short one.
  module Suspects
    CHANCES = 3

    @overruns = Hash.new(0)
    @any = false

    class << self
      attr_reader :any

      def note(owner, doing)
        @any = true if (@overruns[[owner.origin, doing]] += 1) >= CHANCES
      end

      def include?(owner, doing) = @overruns[[owner.origin, doing]] >= CHANCES

      def forget
        @overruns.clear
        @any = false
      end
    end
  end
  private_constant :Suspects
end
