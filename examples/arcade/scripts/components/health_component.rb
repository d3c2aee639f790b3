# How many more hits it can take.
class HealthComponent < Component
  attr_accessor :points
end
