local Scalar = {}

function Scalar.new(x, y)
  return { x = x, y = y, z = 0, speed_x = 3 + math.random(), speed_y = 2 + math.random() }
end

function Scalar:update(dt)
  local x = self.x + self.speed_x * dt
  local y = self.y + self.speed_y * dt
  if x > 50 or x < -50 then self.speed_x = -self.speed_x end
  if y > 50 or y < -50 then self.speed_y = -self.speed_y end
  self.x, self.y = x, y
end

return Scalar
