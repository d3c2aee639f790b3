class Mover < Behaviour
  def start = @speed = 3.0 + rand

  def update(dt)
    x = transform.x + (@speed * dt)
    @speed = -@speed if x > 50.0 || x < -50.0
    transform.x = x
    transform.y = -x
  end
end
