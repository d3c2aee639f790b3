class Conveyor < Behaviour
  def update(dt)
    transform.x += dt
  end
end
