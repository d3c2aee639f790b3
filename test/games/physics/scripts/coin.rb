class Coin < Behaviour
  def on_trigger_enter(other)
    return unless other.tag?(:player)

    (Game.state[:coins] ||= []) << name
    destroy
  end
end
