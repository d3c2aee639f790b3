# Drops back in when pushed into the sea, so that the level can always be finished.
class Crate < Behaviour
  def start
    @home = transform.position
  end

  def fixed_update(_dt)
    return if transform.y > Player::DROWNED

    transform.position = @home + [0, 4, 0]
    transform.rotation = Vector3.zero
  end
end
