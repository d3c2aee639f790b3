# Shows its `text` while the hero is inside the trigger.
class Hint < Behaviour
  field :text, default: ""

  def start
    @hud = find!("Race").get_component(Hud)
  end

  def on_trigger_enter(other)
    @hud.hint = prop(:text) if other.tag?(:player)
  end

  def on_trigger_exit(other)
    @hud.hint = nil if other.tag?(:player) && @hud.hint == prop(:text)
  end
end
