# frozen_string_literal: true

# Turns every kind of input, the time and the dice into its position, so that the checksum depends on them all.
class Walker < Behaviour
  def fixed_update(dt)
    transform.x += Input.axis(:horizontal) * dt
  end

  def update(dt)
    transform.y += dt + rand(100)
    transform.z += pointer + Input.text.bytesize
    Save[:start] = Save.get(:start, 0) + 1 if Input.action_pressed?(:jump)
    Game.load_scene("main") if Input.pressed?(:r)
    Game.quit if Input.pressed?(:q)
  end

  private

  def pointer = Input.mouse_x + Input.mouse_y + Input.mouse_dx + Input.mouse_dy + Input.wheel
end
