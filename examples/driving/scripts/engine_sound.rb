# A loop whose pitch climbs with the car's speed, and drops at each change of an imaginary gear.
class EngineSound < Behaviour
  SPEED_PER_GEAR = 11.0

  def start
    @sound = Audio.play(:engine, loop: true, volume: 0)
  end

  def update(dt)
    gear, revs = (vehicle.speed.abs / SPEED_PER_GEAR).divmod(1)
    wanted = 0.8 + (gear * 0.3) + revs
    @sound.pitch += (wanted - @sound.pitch) * [12 * dt, 1].min
    @sound.volume = Game.paused? ? 0 : 0.25 + (0.2 * Input.axis(:vertical).abs)
  end
end
