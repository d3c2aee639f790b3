class Listener < Behaviour
  def heard = @heard ||= []
  def start = heard << :start
  def on_collision_enter(other, contact) = heard << [:enter, other.name, contact.normal.to_a]
  def on_collision_exit(other) = heard << [:exit, other.name]
end
