class Vector < Behaviour
  def start = @velocity = Vector3.new(3.0 + rand, 2.0 + rand, 0.0)

  def update(dt)
    position = transform.position + (@velocity * dt)
    @velocity = @velocity.with(x: -@velocity.x) if position.x > 50.0 || position.x < -50.0
    @velocity = @velocity.with(y: -@velocity.y) if position.y > 50.0 || position.y < -50.0
    transform.position = position
  end
end
