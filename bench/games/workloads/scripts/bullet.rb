class Bullet < Behaviour
  def start = @damage = 3

  def update(_dt) = destroy
end
