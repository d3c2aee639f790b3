class Coin < Behaviour
  TAKEN = GameSignal.new

  def update(dt)
    transform.rotate([0, 160 * dt, 0])
  end

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    TAKEN.emit
    Particles.burst(game_object, color: :gold, life: 0.6, size: 0.2)
    Audio.play :coin
    destroy
  end
end
