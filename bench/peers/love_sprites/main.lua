-- The twin of games/sprites, on a SpriteBatch.
local WARM_UP = 20
local dots, batch, frames, started = {}, nil, 0, 0
local frame = 0

local function between(low, high)
  return low + love.math.random() * (high - low)
end

function love.load(arguments)
  local count = tonumber(arguments[1])
  frames = tonumber(arguments[2])
  local pixels = love.image.newImageData(4, 4)
  pixels:mapPixel(function() return 1, 0.8, 0.2, 1 end)
  local image = love.graphics.newImage(pixels)
  image:setFilter("nearest")
  batch = love.graphics.newSpriteBatch(image, count, "stream")
  for index = 1, count do
    dots[index] = { x = between(200, 1080), y = between(200, 520), dx = between(-20, 20), dy = between(-20, 20) }
    batch:add(0, 0)
  end
end

function love.update(dt)
  for index, dot in ipairs(dots) do
    dot.x = dot.x + dot.dx * dt
    dot.y = dot.y + dot.dy * dt
    batch:set(index, dot.x, dot.y)
  end
  frame = frame + 1
  if frame == WARM_UP then
    started = love.timer.getTime()
  elseif frame == WARM_UP + frames then
    print(frames / (love.timer.getTime() - started))
    love.event.quit()
  end
end

function love.draw()
  love.graphics.draw(batch)
end
