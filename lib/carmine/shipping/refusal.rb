# frozen_string_literal: true

module Carmine
  module Shipping
    # Why a folder cannot be made, in words for the user.
    class Refusal < StandardError
    end
  end
end
