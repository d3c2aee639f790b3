class Player < Behaviour
  field :speed, default: 5.0, min: 0, max: 20, step: 0.5
  requires :character

  def start
    @speed = prop(:speed)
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
