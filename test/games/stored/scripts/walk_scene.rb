# Moves an object by everything that a recording holds, so that the checksums depend on all of it.
class WalkScene < SceneScript
  def setup
    @walker = Scene.create("Walker", position: [Save.get(:start, 0), ARGV.join.size, rand(100)])
    Game.state[:typed] = +""
    every(0.05) { Scene.create("Step", position: [rand(100), 0, 0]) }
  end

  def fixed_update(_dt) = @walker.transform.y += 1

  def update(dt)
    Game.state[:typed] << Input.text
    @walker.transform.x += dt + Input.axis(:horizontal) + Input.text.size
    mouse = [Input.mouse_x, Input.mouse_y, Input.mouse_dx, Input.mouse_dy, Input.wheel, Input.wheel_x]
    @walker.transform.z += mouse.sum
    @walker.transform.z += %i[space mouse_left pad_a].count { |button| Input.down?(button) }
  end
end
