local Chaser = {}

local SPEED = 4
local RANGE = 2
local RELOAD = 2.4

function Chaser.new(x, y)
  return { x = x, y = y, z = 0, target = require("target"), cooldown = math.random() * RELOAD }
end

function Chaser:update(dt)
  local target = self.target
  if not target.alive then return end

  local x, y, z = target.x - self.x, target.y - self.y, target.z - self.z
  local length = math.sqrt(x * x + y * y + z * z)
  if length > RANGE then
    local step = SPEED * dt / length
    self.x, self.y, self.z = self.x + x * step, self.y + y * step, self.z + z * step
  end
  self.cooldown = self.cooldown - dt
  if self.cooldown <= 0 then self:fire() end
end

function Chaser:fire()
  self.cooldown = RELOAD
  self.target:hit(math.random(3))
end

return Chaser
