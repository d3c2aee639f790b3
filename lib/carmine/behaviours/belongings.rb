# frozen_string_literal: true

module Carmine
  # For whatever has timers and connections that end with it.
  module Belongings
    def keep(belonging) = (@belongings ||= {}.compare_by_identity)[belonging] = true
    def release(belonging) = @belongings&.delete(belonging)

    private

    def cancel_belongings
      @belongings&.keys&.each(&:cancel)
    end
  end
  private_constant :Belongings
end
