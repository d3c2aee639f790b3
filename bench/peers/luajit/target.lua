local target = { x = 0, y = 0, z = 0, alive = true, elapsed = 0, hits = 0 }

function target:update(dt)
  self.elapsed = self.elapsed + dt
  local angle = self.elapsed * 0.5
  self.x, self.y = 40 * math.cos(angle), 40 * math.sin(angle)
end

function target:hit(damage)
  self.hits = self.hits + damage
end

return target
