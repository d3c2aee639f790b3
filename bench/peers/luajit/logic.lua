local Logic = {}

function Logic.new()
  return { hunger = 1 + math.random(), energy = 2 + math.random() }
end

function Logic:update(dt)
  local best = 1e9
  for choice = 0, 7 do
    local gap = self.hunger - choice * 0.37
    best = math.min(best, gap * gap + self.energy * 0.1 * choice)
  end
  self.hunger = self.hunger * 0.99 + best * dt
  self.energy = self.energy * 0.98 + dt
end

return Logic
