class Player < Behaviour
  def start
    @speed = prop(:speed, 5.0)
    @home = transform.position
  end

  def fixed_update(_dt)
    direction = Vector3.new(Input.axis(:horizontal), 0, -Input.axis(:vertical))
    character.move(direction.clamped * @speed)
    character.jump(5) if Input.action_pressed?(:jump) && character.grounded?
    transform.position = @home if transform.y < -10
  end

  def update(_dt)
    UI.text("WASD to move, Space to jump", x: 20, y: 20)
  end
end
