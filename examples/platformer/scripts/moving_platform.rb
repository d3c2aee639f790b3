# Glides by `travel` in `seconds`, rests, and comes back. Whoever stands on it goes too.
class MovingPlatform < Behaviour
  def start
    @home = transform.position
    @away = @home + prop(:travel, [0, 0, -5])
    @seconds = prop(:seconds, 3.0)
    @rest = prop(:rest, 0.6)
    @time = 0.0
  end

  def fixed_update(dt)
    @time += dt
    trips, into_trip = @time.divmod(@rest + @seconds)
    progress = [(into_trip - @rest) / @seconds, 0].max
    eased = (1 - Math.cos(progress * Math::PI)) / 2
    transform.position = @home.lerp(@away, trips.even? ? eased : 1 - eased)
  end
end
