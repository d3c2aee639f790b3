# frozen_string_literal: true

# With the level's own two, it has six objects of one name.
class TwinsScene < SceneScript
  def setup
    %w[c d].each { Scene.create("Twin", kind: _1) }
    %w[e f].each { Scene.create("Twin", kind: _1, prefab: true) }
  end
end
