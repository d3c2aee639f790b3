class Idle < Behaviour
  def start = @health = 3
end
