# A trigger across the road. Its gate's banner is gold while it is the one to drive through next.
class Checkpoint < Behaviour
  def start
    @race = find!("Race").get_component(Race)
    @banner = game_object.parent.children.find { |child| child.name.start_with?("Banner") }
  end

  def update(_dt)
    @banner.tint = next_up? ? :gold : nil
  end

  def on_trigger_enter(other)
    return unless other.tag?(:car) && next_up?

    @race.pass_checkpoint
    other.get_component(Driver).recover_at(game_object.parent)
    Audio.play :chime
    Particles.burst(transform.position + (transform.forward * 12), count: 60, color: :gold, speed: 9)
  end

  private

  def next_up? = @race.next_checkpoint == game_object
end
