local Vector = {}

function Vector.new(x, y)
  return { x = x, y = y, z = 0, velocity_x = 3 + math.random(), velocity_y = 2 + math.random(), velocity_z = 0 }
end

function Vector:update(dt)
  local x = self.x + self.velocity_x * dt
  local y = self.y + self.velocity_y * dt
  local z = self.z + self.velocity_z * dt
  if x > 50 or x < -50 then self.velocity_x = -self.velocity_x end
  if y > 50 or y < -50 then self.velocity_y = -self.velocity_y end
  self.x, self.y, self.z = x, y, z
end

return Vector
