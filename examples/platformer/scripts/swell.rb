# Drifts the sea to and fro.
class Swell < Behaviour
  def update(_dt)
    transform.x = 0.8 * Math.sin(0.5 * Time.elapsed)
    transform.z = 0.5 * Math.sin(0.8 * Time.elapsed)
  end
end
