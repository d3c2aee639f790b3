# frozen_string_literal: true

require "support/game_case"

# Khronos's sample models are not part of the project, and are tested when they lie beside the clone.
class KhronosTest < GameCase
  SAMPLES = File.expand_path("../shared/khronos", ROOT)
  UNREAD_MATERIAL = /warning: the glTF extension "KHR_materials_\w+" is not supported/

  def test_every_sample_renders
    skip "the khronos sample models are not in ../shared/khronos" unless Dir.exist?(SAMPLES)

    models = Dir.glob("**/*.{glb,gltf}", base: SAMPLES)
    refute_empty models
    models.each do |model|
      shot = File.join(folder, "shot.png")
      result = carmine("run", File.join(SAMPLES, model), "--headless", "--frames", 1, "--screenshot", shot)
      assert_status 0, result
      assert_empty result.diagnostics.grep_v(UNREAD_MATERIAL), model
      assert outline?(Picture.read(shot)), "#{model} shows nothing but sky"
    end
  end

  private

  # The sky changes smoothly, so a sudden step along a row is the edge of a model.
  def outline?(picture)
    0.step(picture.height - 1, 8).any? do |y|
      0.step(picture.width - 5, 4).any? { |x| (picture[x, y][0] - picture[x + 4, y][0]).abs > 20 }
    end
  end
end
