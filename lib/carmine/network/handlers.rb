# frozen_string_literal: true

module Carmine
  # The network handlers, by what they wait for.
  module Handlers
    # A list is never changed in place, so it can be walked while handlers come and go.
    @lists = {}

    class << self
      def add(key, handler) = @lists[key] = [*@lists[key], handler]

      def delete(key, handler)
        rest = @lists.fetch(key, Objects::NONE) - [handler]
        rest.empty? ? @lists.delete(key) : @lists[key] = rest
      end

      # Says whether anyone was waiting.
      def tell(key, *arguments)
        handlers = @lists[key] or return false
        handlers.any?(&:active?).tap { handlers.each { |handler| handler._hear(arguments) } }
      end

      def reload = @lists.values.flatten.each(&:_reload)
    end

    Lifecycle.on_level_end { @lists.values.flatten.select(&:_of_level?).each(&:cancel) }
    Lifecycle.on_game_reset { @lists.values.flatten.reject(&:_keeper).each(&:cancel) }
  end
  private_constant :Handlers
end
