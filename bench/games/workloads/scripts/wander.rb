# Calls `rand` every time, so it cannot compile.
class Wander < Behaviour
  def start = @heading = rand * Math::PI

  def update(dt)
    @heading += (rand - 0.5) * dt
    transform.x += Math.cos(@heading) * dt
    transform.y += Math.sin(@heading) * dt
  end
end
