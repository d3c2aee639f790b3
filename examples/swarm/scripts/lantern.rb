# Follows the pointer, and flares while the left mouse button is held.
class Lantern < Behaviour
  GLOW = "images/lantern.png"

  def flaring? = Input.mouse_down?

  def update(_dt)
    pointer_moved = Input.mouse_dx != 0 || Input.mouse_dy != 0
    transform.position = [Input.mouse_x, Input.mouse_y, 0] if pointer_moved

    size = flaring? ? 400 : 160
    UI.image(GLOW, x: transform.x - (size / 2), y: transform.y - (size / 2), width: size,
                   color: flaring? ? "#ffffff" : "#ffe9b0")
  end
end
