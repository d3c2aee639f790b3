class Goal < Behaviour
  REACHED = GameSignal.new
  CONFETTI = %i[gold crimson white deepskyblue]

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    REACHED.emit
    CONFETTI.each { |color| Particles.burst(game_object, color:, count: 40, speed: 7, life: 2.2, size: 0.22) }
    Audio.play :fanfare
    destroy
  end
end
