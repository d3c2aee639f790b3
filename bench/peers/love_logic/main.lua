-- The logic workload on plain tables, with no engine between them. Prints the milliseconds for a frame.
local Logic = {}
Logic.__index = Logic

function Logic:update(dt)
  local best = 1e9
  for choice = 0, 7 do
    local gap = self.hunger - choice * 0.37
    best = math.min(best, gap * gap + self.energy * 0.1 * choice)
  end
  self.hunger = self.hunger * 0.99 + best * dt
  self.energy = self.energy * 0.98 + dt
end

function love.load(arguments)
  local count, frames = tonumber(arguments[1]), tonumber(arguments[2])
  local things = {}
  for index = 1, count do
    things[index] = setmetatable({ hunger = 1 + math.random(), energy = 2 + math.random() }, Logic)
  end
  local started = os.clock()
  for _ = 1, frames do
    for index = 1, count do
      things[index]:update(1 / 60)
    end
  end
  print((os.clock() - started) * 1000 / frames)
  love.event.quit()
end
