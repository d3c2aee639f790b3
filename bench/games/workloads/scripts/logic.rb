# Picks the cheapest of eight choices, as a simple AI might.
class Logic < Behaviour
  def start
    @hunger = 1.0 + rand
    @energy = 2.0 + rand
  end

  def update(dt)
    best = 1e9
    choice = 0
    while choice < 8
      gap = @hunger - (choice * 0.37)
      cost = (gap * gap) + (@energy * 0.1 * choice)
      best = cost if cost < best
      choice += 1
    end
    @hunger = (@hunger * 0.99) + (best * dt)
    @energy = (@energy * 0.98) + dt
  end
end
