# frozen_string_literal: true

class Listener < Behaviour
  attr_reader :heard

  def start
    @heard = []
    Network.on(:ping) { |data| @heard << data }
    Network.on(:divide) { |number| @heard << (12 / number) }
  end
end
