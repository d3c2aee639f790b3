require "support/garage"

class LayersTest < GameTest
  include Garage

  def test_a_layer_with_a_list_meets_only_what_it_lists
    ground(layer: "ground")
    landings = [%w[shots walls], ["shots", nil], %w[walls shots], %w[crates walls], %w[shots crates], %w[shots shots]]
    boxes = landings.each_with_index.map do |(layer, under), lane|
      Scene.create("Shelf", body: :static, position: [lane * 3, 5, 0], layer: under)
      Scene.create("Box", body: :dynamic, position: [lane * 3, 6.2, 0], layer:)
    end
    step 40

    assert_equal([true, true, true, true, false, false], boxes.map { _1.transform.y > 5.9 })
  end

  def test_characters_vehicles_and_triggers_keep_to_their_layers
    ground(layer: :ground)
    Scene.create("Wall", body: :static, position: [0, 1, -5], scale: [40, 2, 1])
    zone = Scene.create("Zone", body: :trigger, position: [0, 1, -3], scale: [40, 2, 1]).add_component(Listener)
    walkers = { -5 => :ghosts, -10 => nil }.map do |x, layer|
      Scene.create("Walker#{x}", body: :character, position: [x, 0.5, 0], layer:).tap { _1.character.move([0, 0, -5]) }
    end
    ghost = car([5, 0.65, 2], layer: "GHOSTS")
    drive ghost, 120, throttle: 1

    assert_equal([true, false, true], [*walkers, ghost].map { _1.transform.z < -7 })
    assert_equal ["Walker-10"], zone.heard.map(&:last).uniq
  end

  def test_wheels_keep_to_their_vehicles_layer
    ground
    ghost = car(layer: :ghosts)
    step 40

    assert_operator ghost.transform.y, :<, -1
  end
end
