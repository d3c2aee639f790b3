# Angles for things that fly: degrees clockwise from the right, so 90 is down.
module Steer
  module_function

  def angle(from, x, y) = Math.atan2(y - from.y, x - from.x) * 180 / Math::PI

  # Turns the shorter way round, by no more than `most`.
  def turn(heading, wanted, most) = heading + (((wanted - heading + 180) % 360) - 180).clamp(-most, most)

  def advance(position, heading, distance)
    position.x += Math.cos(heading * Math::PI / 180) * distance
    position.y += Math.sin(heading * Math::PI / 180) * distance
  end
end
