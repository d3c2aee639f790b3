require_relative "ui_case"

# Each image is 18 by 16, in quarters: red and lime above, blue and white below.
class ImageTest < UICase
  def quarters(x, y) = [2, 13].product([2, 15]).map { |down, across| color_at(x + across, y + down) }

  def test_every_format_is_drawn
    names = %w[rgb.png baseline.jpg alpha.webp magenta.bmp]
    draw { names.each_with_index { |name, index| UI.image("images/#{name}", x: index * 20, y: 0) } }
    assert_equal [RED, LIME, BLUE, WHITE], quarters(0, 0)
    assert_near LIME, color_at(35, 2), within: 4
    assert_near [136, 144, 152], color_at(55, 13)
    assert_equal [RED, LIME, BLUE, BACKGROUND], quarters(60, 0)
  end

  def test_enlarged_pixels_stay_square
    draw { UI.image(Image.load("images/rgb.png"), x: 0, y: 0, scale: 3.5) }
    assert_equal [RED, LIME, BLUE], [pixel(102, 55), pixel(103, 55), pixel(102, 56)]
  end

  def test_a_shrunk_image_is_averaged
    draw { UI.image("images/rgb.png", x: 0, y: 0, width: 0.5, height: 0.5) }
    assert_near [128, 128, 128], color_at(0, 0), within: 16
  end

  def test_one_side_keeps_the_proportions
    draw { UI.image("images/rgb.png", x: 0, y: 0, width: 36) }
    assert_equal [WHITE, BACKGROUND], [color_at(35, 31.5), color_at(35, 32)]
  end

  def test_tint_mirror_and_turn
    draw do
      UI.image("images/rgb.png", x: 0, y: 0, color: [255, 128, 0])
      UI.image("images/rgb.png", x: 20, y: 0, width: -18)
      UI.image("images/rgb.png", x: 40, y: 20, angle: 90)
    end
    assert_equal [RED, [0, 128, 0], [0, 0, 0], [255, 128, 0]], quarters(0, 0)
    assert_equal [LIME, RED, WHITE, BLUE], quarters(20, 0)
    assert_equal [BLUE, RED, WHITE, LIME], quarters(40, 20)
  end

  def test_tiles_come_row_by_row_and_show_nothing_of_their_neighbours
    tiles = Image.tiles("images/rgb.png", 9, 8)
    assert_equal([[9, 8]] * 4, tiles.map { |tile| [tile.width, tile.height] })
    draw do
      tiles.each_with_index { |tile, index| UI.image(tile, x: index * 20, y: 0, width: 20, height: 20) }
      UI.image(tiles[0], x: 0, y: 30, width: 1, height: 1)
    end
    [RED, LIME, BLUE, WHITE].each_with_index do |color, index|
      assert_equal [color, color], [color_at(index * 20, 0), color_at((index * 20) + 19.5, 19.5)]
    end
    assert_equal RED, color_at(0.5, 30.5)
  end

  def test_images_of_the_same_pixels_are_equal
    image = Image.load("images/rgb.png")
    assert_equal [18, 16, "images/rgb.png"], [image.width, image.height, image.path]
    assert_equal 1, [image, image.dup, Image.load("./images/rgb.png")].uniq.size
    assert_equal image.crop(9, 8, 9, 8), image.crop(9, 0, 9, 16).tiles(9, 8).last
    refute_equal image.crop(0, 0, 9, 8), image.crop(9, 0, 9, 8)
    assert_equal 2, image.tiles(7, 9).size
  end

  def test_a_tile_outlives_the_image_it_was_cut_from
    tile = Image.tiles("images/magenta.bmp", 9, 8)[1]
    GC.start
    draw { UI.image(tile, x: 0, y: 0) }
    assert_equal LIME, color_at(4, 4)
  end

  def test_a_bad_file_is_named
    assert_equal 'images/RGB.png: there is no such image; did you mean "images/rgb.png"?',
                 assert_raises(Carmine::Error) { Image.load("images/RGB.png") }.message
    assert_match(%r{\Aimages/broken.png: this is not a PNG},
                 assert_raises(Carmine::Error) { UI.image("images/broken.png", x: 0, y: 0) }.message)
    assert_match(/outside the game/, assert_raises(Carmine::Error) { Image.load("../ui.png") }.message)
  end

  def test_a_part_must_lie_inside_the_image
    assert_equal "cannot cut 32 by 32 pixels at (0, 0) from an image of 18 by 16",
                 assert_raises(ArgumentError) { Image.tiles("images/rgb.png", 32, 32) }.message
    assert_raises(ArgumentError) { Image.tiles("images/rgb.png", 0, 8) }
    assert_raises(ArgumentError) { Image.load("images/rgb.png").crop(-1, 0, 4, 4) }
  end
end
