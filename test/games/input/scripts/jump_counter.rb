# Counts the jumps that each of the two hooks sees.
class JumpCounter < Behaviour
  Input.define_action :crouch, :c

  def counts = @counts ||= [0, 0]

  def update(_dt)
    counts[0] += 1 if Input.action_pressed?(:jump)
  end

  def fixed_update(_dt)
    counts[1] += 1 if Input.action_pressed?(:jump)
  end
end
