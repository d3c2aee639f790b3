class CameraFollow < Behaviour
  def start
    # Looking a little ahead of the hero shows what is coming.
    Camera.follow(find!(prop(:target, "Hero")), offset: prop(:offset, [0, 6, 9.5]), aim: [0, 1, -2.5], lag: 0.15)
    Camera.fog = { near: 25, far: 130 }
  end
end
