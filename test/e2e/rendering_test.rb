# frozen_string_literal: true

require "support/game_case"

class RenderingTest < GameCase
  def test_the_background_replaces_the_sky_and_colors_the_fog
    write("game.json", '{ "window_width": 64, "window_height": 48, "background": "#336699" }')
    write("scripts/main_scene.rb", <<~RUBY)
      class MainScene < SceneScript
        def setup
          Scene.create("Near", shape: :cube, position: [-1, 0, -3], color: :red)
          Scene.create("Far", shape: :cube, position: [10, 0, -30], scale: [10, 10, 10], color: :red)
          Camera.main = Scene.create("Eye")
          Camera.fog = { near: 5, far: 20 }
        end
      end
    RUBY
    screenshot = File.join(game, "frame.png")

    assert_empty play("--screenshot", screenshot, frames: 1).err
    picture = Picture.read(screenshot)
    assert_equal [0x33, 0x66, 0x99], picture[1, 1].first(3)
    assert_equal [0x33, 0x66, 0x99], picture[50, 24].first(3)
    assert_operator picture[14, 24].first, :>, 180
  end
end
