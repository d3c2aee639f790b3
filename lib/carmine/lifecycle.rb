# frozen_string_literal: true

module Carmine
  # Lets each part of the engine say what it must forget, and when.
  module Lifecycle
    @level_end = []
    @game_reset = []

    class << self
      # After the level's last on_destroy.
      def on_level_end(&block) = @level_end << block

      # Before each GameTest.
      def on_game_reset(&block) = @game_reset << block

      def end_level = @level_end.each(&:call)
      def reset_game = @game_reset.each(&:call)
    end
  end
  private_constant :Lifecycle
end
