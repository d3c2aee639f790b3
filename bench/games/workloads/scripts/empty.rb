class Empty < Behaviour
  def update(dt); end
end
