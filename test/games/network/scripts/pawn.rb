# frozen_string_literal: true

class Pawn < Behaviour
  attr_reader :at_start

  def start
    @sync = get_component(NetworkSync)
    @at_start = [@sync.owner, @sync.mine?, !character.nil?, prop(:team)]
  end

  def fixed_update(_dt)
    character.move([Input.axis(:horizontal) * 6, 0, 0]) if @sync.mine?
  end
end
