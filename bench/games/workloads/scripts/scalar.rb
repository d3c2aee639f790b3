class Scalar < Behaviour
  def start
    @speed_x = 3.0 + rand
    @speed_y = 2.0 + rand
  end

  def update(dt)
    x = transform.x + (@speed_x * dt)
    y = transform.y + (@speed_y * dt)
    @speed_x = -@speed_x if x > 50.0 || x < -50.0
    @speed_y = -@speed_y if y > 50.0 || y < -50.0
    transform.x = x
    transform.y = y
  end
end
