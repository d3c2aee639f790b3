class CameraFollow < Behaviour
  field :target, default: "Hero"

  def start
    # Looking a little ahead of the hero shows what is coming.
    Camera.follow(find!(prop(:target)), offset: prop(:offset, [0, 6, 9.5]), aim: [0, 1, -2.5], lag: 0.15)
    Camera.fog = { near: 25, far: 130, color: prop(:haze) }
  end
end
