# frozen_string_literal: true

module Carmine
  # For whatever has timers, connections and provided values that end with it.
  module Belongings
    # A Hash whose keys they are, or nil.
    attr_reader :belongings

    def keep(belonging) = (@belongings ||= {}.compare_by_identity)[belonging] = true
    def release(belonging) = @belongings&.delete(belonging)

    private

    def cancel_belongings(spared = nil)
      @belongings&.keys&.each { |belonging| belonging.cancel unless spared&.include?(belonging) }
    end
  end
  private_constant :Belongings
end
