-- The twin of games/workloads on plain tables, with no engine between them. A vector is three fields, which is
-- LuaJIT's quickest form. Takes a workload, a count and a number of frames, and prints the milliseconds for a frame.
local target = require("target")

local WARM_UP = 60
local DT = 1 / 60

function love.load(arguments)
  local class = require(arguments[1])
  local count, frames = tonumber(arguments[2]), tonumber(arguments[3])
  class.__index = class
  local things = {}
  for index = 0, count - 1 do
    things[index + 1] = setmetatable(class.new(index % 100 - 50, math.floor(index / 100) % 100 - 50), class)
  end

  local function play(frame_count)
    for _ = 1, frame_count do
      target:update(DT)
      for index = 1, count do
        things[index]:update(DT)
      end
    end
  end

  play(WARM_UP)
  local started = os.clock()
  play(frames)
  print((os.clock() - started) * 1000 / frames)
  love.event.quit()
end
