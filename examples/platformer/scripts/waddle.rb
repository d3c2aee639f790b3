# Swings the hero's hands and feet: each child with a `swing` property moves that far back and forth.
class Waddle < Behaviour
  STRIDES_PER_METRE = 0.45

  def start
    @player = get_component(Player)
    limbs = game_object.children.select { |child| child.props[:swing] }
    @rest = limbs.to_h { |limb| [limb, limb.transform.local_position] }
    @phase = 0.0
  end

  def update(dt)
    speed = @player.pace
    @phase += speed * STRIDES_PER_METRE * 2 * Math::PI * dt
    stride = character.grounded? ? Math.sin(@phase) * [speed / 3, 1].min : 1
    @rest.each { |limb, rest| pose(limb.transform, rest, limb.props[:swing] * stride, dt) }
  end

  private

  def pose(limb, rest, reach, dt)
    wanted = rest + Vector3.new(0, reach.abs * 0.5, reach)
    limb.local_position = limb.local_position.lerp(wanted, [30 * dt, 1].min)
  end
end
