require_relative "picture_case"

class ScatterTest < PictureCase
  FIELD = [[-10, 0, -10], [10, 0, 10]].freeze
  RED = [255, 0, 0].freeze

  def test_copies_are_drawn_with_their_children_and_are_not_objects
    look from: [0, 1, 8], at: [0, 1, 0]
    create_tree
    objects = Scene.objects
    patch = Scatter.place("Tree", count: 1, area: [[2, 0, 0], [2, 0, 0]], turn: 0)
    assert_equal objects, Scene.objects
    assert_mostly 0, color_at([2, 0, 0.5])
    assert_mostly 1, color_at([2, 2, 0.5])
    patch.destroy
    step
    assert_equal [[0, 0, 0], 0], [color_at([2, 2, 0.5]), patch.count]
  end

  def test_scale_and_turn_apply_to_the_whole_copy
    look from: [0, 0, 8]
    Scene.create("Branch", shape: :cube, parent: create_tree, position: [50, 0, 1], color: :blue)
    Scatter.place("Tree", count: 1, area: [[0, 0, 0], [0, 0, 0]], turn: 90, scale: 2)
    assert_mostly 2, color_at([2, 0, 1])
  end

  def test_a_seed_repeats_and_leaves_rand_alone
    create_tree
    srand(5)
    first, same, other, huge = [1, 1, 2, 3**80].map do |seed|
      Scatter.place("Tree", count: 5, area: FIELD, seed:).positions
    end
    assert_equal Random.new(5).rand, rand
    assert_equal first, same
    assert_empty first & other
    assert_empty first & huge
    assert(first.all? { |place| place.x.abs <= 10 && place.y.zero? && place.z.abs <= 10 })
  end

  def test_copies_stand_on_static_ground_only
    create_tree
    Scene.create("Hill", shape: :cube, position: [5, 1, 0], scale: [10, 4, 20], body: :static)
    Scene.create("Lorry", shape: :cube, position: [0, 9, 0], scale: [20, 1, 20], body: :kinematic)
    Scatter.place("Tree", count: 20, area: FIELD).positions.each do |place|
      assert_in_delta place.x.positive? ? 3 : 0, place.y, 0.01
    end
    assert_equal [0], Scatter.place("Tree", count: 5, area: FIELD, drop: false).positions.map(&:y).uniq.map(&:to_i)
  end

  def test_copies_keep_clear_of_a_road
    create_tree
    Scene.create("Road", shape: :plane, rotation: [0, 45, 0], scale: [6, 1, 100])
    places = Scatter.place("Tree", count: 100, area: FIELD, avoid: "Road", margin: 1).positions
    assert_equal 100, places.size
    assert_in_delta 4.25, places.map { |place| (place.x - place.z).abs / Math.sqrt(2) }.min, 0.25
    assert_equal 0, Scatter.place("Tree", count: 100, area: FIELD, avoid: "Road", margin: 50).count
  end

  def test_a_large_patch_is_drawn_wherever_the_camera_looks
    Scene.create("Rock", shape: :cube, color: :red, prefab: true)
    Scatter.place("Rock", count: 100_000, area: [[-90, 0, -90], [90, 0, 90]], scale: 2, distance: 8)
    [[-80, 0, 70], [60, 0, -80]].each do |place|
      look from: Vector3[*place] + [0, 5, 1], at: place
      step
      [[1, 1], [80, 60], [158, 118]].each { |x, y| assert_mostly 0, pixel(x, y) }
    end
    look from: [0, 30, 1]
    step
    assert_equal [0, 0, 0], pixel(80, 60)
  end

  def test_copies_cast_shadows_from_out_of_sight
    load_scene("materials")
    find!("Sun").transform.rotation = [-90, 0, 0]
    Camera.main = Scene.create("Eye", position: [100, 5, 0], rotation: [-20, 0, 0])
    create_ground(1000)
    Scene.create("Cloud", shape: :cube, prefab: true)
    Scatter.place("Cloud", count: 1, area: [[100, 50, -12]] * 2, scale: 2)
    step
    assert_operator brightness_at([100, 0, -12]), :<, brightness_at([103, 0, -12]) - 50
  end

  def test_a_patch_ends_with_the_level
    create_tree
    patch = Scatter.place("Tree", count: 50, area: FIELD)
    load_scene("main")
    assert_equal [0, [0, 0, 0]], [patch.count, pixel(80, 60)]
  end

  def test_what_cannot_be_scattered_is_refused
    create_tree
    Scene.create("Empty")
    { ["Tree", { count: 10**9 }] => /room for 2000000/, ["Tree", { count: -1 }] => /count must be 0 or more/,
      ["Tree", { scale: 0 }] => /scale must be above 0/, ["Tree", { area: [1, 2] }] => /two corners/,
      ["Empty", {}] => /"Empty" has no mesh/ }.each do |(name, options), message|
      assert_match message, assert_raises(ArgumentError) {
                              Scatter.place(name, count: 1, area: FIELD, **options)
                            }.message
    end
  end

  def test_instances_in_a_model_are_moved_turned_and_mirrored
    look from: [0, 0, 8]
    Scene.spawn("tiles")
    assert_tiles
    assert_equal "Solid", Physics.raycast([2, -0.7, 5], [0, 0, -1])[:object].name
    assert_nil Physics.raycast([1, -1.5, 5], [0, 0, -1])
  end

  def test_a_prefab_is_scattered_without_joining_the_level
    look from: [0, 0, 8]
    Scatter.place("tiles", count: 1, area: [[0, 0, 0]] * 2, turn: 0)
    assert_equal [Camera.main], Scene.objects
    assert_tiles
  end

  private

  def create_tree
    Scene.create("Tree", shape: :cube, position: [50, 0, 0], color: :red, prefab: true).tap do |tree|
      Scene.create("Crown", shape: :cube, parent: tree, position: [50, 2, 0], color: :lime)
    end
  end

  def assert_mostly(channel, color)
    assert_operator color[channel], :>, (color.sum - color[channel]) + 10, "saw #{color}"
  end

  # The middle one has its back to the camera, and the right one is mirrored and twice as tall.
  def assert_tiles
    [1.5, -1.5].each do |y|
      red = [[-2, y, 0], [-2, y + 0.8, 0], [0, y, 0], [2, y + 0.8, 0]].map { |place| color_at(place) == RED }
      assert_equal [true, false, false, true], red
    end
  end
end
