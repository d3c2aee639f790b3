# Writes down every contact that its object hears.
class Listener < Behaviour
  attr_reader :impact

  def heard = @heard ||= []

  def on_trigger_enter(other) = heard << [:trigger_enter, other.name]
  def on_trigger_exit(other) = heard << [:trigger_exit, other.name]
  def on_collision_exit(other) = heard << [:collision_exit, other.name]

  def on_collision_enter(other, contact)
    heard << [:collision_enter, other.name]
    @impact = contact
  end
end
