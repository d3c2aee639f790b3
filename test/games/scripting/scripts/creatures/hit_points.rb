class HitPoints < Behaviour
  attr_reader :points

  def start = @points = prop(:points, 10)
end
