# frozen_string_literal: true

require "support/game_case"

class AnimationTest < GameCase
  def test_a_lone_model_loops_its_first_clip
    model = File.join(ROOT, "test/games/animation/prefabs/worm.gltf")
    start, bent, again = [1, 50, 61].map do |frames|
      path = File.join(folder, "#{frames}.png")
      assert_clean carmine("run", model, "--headless", "--frames", frames.to_s, "--screenshot", path)
      File.binread(path)
    end

    refute start == bent, "the picture did not change"
    assert start == again, "the clip did not come round"
  end
end
