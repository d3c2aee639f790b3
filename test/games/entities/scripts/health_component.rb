class HealthComponent < Component
  attr_accessor :points, :wounds
end
