require "scripting_case"

class ObjectsTest < ScriptingCase
  def test_find_by_name_path_and_tag
    house = Scene.create("House")
    other = Scene.create(:Door, tag: "exit")
    door = Scene.create("Door", parent: house, tag: :exit)
    assert_same other, find(:Door)
    assert_same door, find("House/Door")
    assert_equal [other, door], find_all(:exit)
    assert_equal [house, other, door], Scene.objects
    assert_nil find("Window")
  end

  def test_find_bang_suggests_the_nearest_name
    Scene.create("Player")
    error = assert_raises(Carmine::Error) { find!("Palyer") }
    assert_equal 'there is no object named "Palyer" in the level "main"; did you mean "Player"?', error.message
  end

  def test_names_and_tags_can_change
    thing = Scene.create("Old", tag: :a)
    thing.name = :New
    thing.tag = "b"
    assert_equal [nil, thing, [], [thing]], [find("Old"), find("New"), find_all(:a), find_all(:b)]
    assert thing.tag?(:b)
    refute thing.tag?("a")
  end

  def test_props_read_by_symbol_or_string
    thing = Scene.create("Thing", speed: 2, stats: { "hp" => 5 })
    thing.props["mood"] = :calm
    assert_equal [2, 2, :calm, 5], [thing.props[:speed], thing.props.fetch("speed"), thing.props[:mood],
                                    thing.props.dig("stats", "hp")]
  end

  def test_visible_and_tint
    thing = Scene.create("Thing", shape: :cube, visible: false, color: :gold)
    assert_equal [false, [255, 215, 0, 255], [:mesh]], [thing.visible, thing.tint, thing.drawables.map(&:kind)]
    { "#102030" => [16, 32, 48, 255], [1, 2, 3, 4] => [1, 2, 3, 4],
      0x80FF0000 => [255, 0, 0, 128] }.each do |form, rgba|
      thing.tint = form
      assert_equal rgba, thing.tint
    end
    thing.tint = nil
    assert_nil thing.tint
    assert_raises(ArgumentError) { thing.tint = :blurple }
  end

  def test_a_new_parent_leaves_an_object_where_it_is
    cart = Scene.create("Cart", position: [5, 0, 0], rotation: [0, 90, 0])
    box = Scene.create("Box", position: [1, 2, 3])
    box.parent = cart
    assert_near [1, 2, 3], box.transform.position
    assert_equal [[box], cart], [cart.children, box.parent]
    assert_raises(ArgumentError) { cart.parent = box }
  end

  def test_a_template_is_inert_and_its_copies_live
    gun = Scene.create("Gun", prefab: true, tag: :gun, script: "witness", ammo: [1, 2])
    Scene.create("Barrel", parent: gun, script: "hit_points", points: 3, position: [0, 0, -1])
    step
    assert_equal [nil, [], []], [find("Gun"), find_all(:gun), Journal.take]

    copy = Scene.spawn("Gun", position: [4, 0, 0])
    assert_equal ["Gun start"], Journal.take
    assert_near [4, 0, -1], copy.children.first.transform.position
    assert_equal 3, copy.children.first.get_component(HitPoints).points

    copy.props[:ammo] << 3
    assert_equal [1, 2], Scene.spawn("Gun", name: "Second").props[:ammo]
    assert_equal %w[Gun Second], find_all(:gun).map(&:name)
  end

  def test_a_copy_of_a_living_object_gets_fresh_behaviours
    original = Scene.create("Slime", parent: Scene.create(position: [0, 5, 0]))
    original.add_component(HitPoints, points: 7)
    attach(original) { def start = game_object.add_component(Witness) }
    step
    copy = Scene.spawn(original)
    assert_near [0, 5, 0], copy.transform.position
    assert_equal 7, copy.get_component(HitPoints).points
    refute_same original.get_component(HitPoints), copy.get_component(HitPoints)
    assert_equal 1, copy.behaviours.grep(Witness).size
  end

  def test_an_object_can_be_copied_under_itself
    root = Scene.create("Root")
    Scene.create("Leaf", parent: root, script: HitPoints, points: 4)
    copy = Scene.spawn(root, parent: root)
    assert_equal([4], copy.children.map { |leaf| leaf.get_component("hit_points").points })
  end

  def test_a_copy_that_fails_halfway_is_destroyed
    original = Scene.create("Original").add(Class.new(StateComponent) { def dup = raise("no copies") }.new)
    assert_raises(RuntimeError) { Scene.spawn(original) }
    step
    assert_equal [original], Scene.objects
  end

  def test_a_refused_object_leaves_nothing_behind
    assert_match(/did you mean "cube"/, assert_raises(ArgumentError) { Scene.create("A", shape: :cub) }.message)
    assert_match(/"body" must be one of/, assert_raises(ArgumentError) { Scene.create("A", body: :wobbly) }.message)
    assert_raises(ArgumentError) { Scene.create("A", position: [Float::NAN, 0, 0]) }
    assert_raises(TypeError) { Scene.create("A", parent: "B") }
    assert_raises(TypeError) { Scene.create("A", script: String) }
    assert_raises(Carmine::Error) { Scene.spawn("Nothing") }
    assert_raises(Carmine::Error) { Scene.spawn("../outside.glb") }
    assert_empty Scene.objects
  end

  def test_a_path_finds_the_oldest_match_among_many_namesakes
    random = Random.new(1)
    objects = [nil]
    300.times do |index|
      name = random.rand < 0.6 ? "Door" : "House#{random.rand(3 + (index / 10))}"
      objects << Scene.create(name, parent: objects.sample(random:))
    end
    objects.compact!
    objects.sample(40, random:).each { |object| object.parent = objects.first unless object.equal?(objects.first) }
    path_of = ->(object) { object ? "#{path_of[object.parent]}/#{object.name}" : "" }
    paths = objects.to_h { |object| [object, path_of[object]] }
    paths.each_value do |full|
      assert_same paths.key(full), Scene.find(full)
      (2...full.count("/")).map { |count| full.split("/").last(count).join("/") }.each do |tail|
        assert_same objects.find { paths[_1].end_with?("/#{tail}") }, Scene.find(tail)
      end
    end
    assert_nil Scene.find("House99/Door")
  end

  def test_an_entity_that_comes_into_the_game_late_keeps_its_age_among_its_namesakes
    early = Entity.new.tap { _1.name = "Crate" }
    late = Scene.create("Crate")
    assert_same late, Scene.find("Crate")
    Scene.entities.add(early)
    assert_same early, Scene.find("Crate")
    early.destroy
    step
    assert_same late, Scene.find("Crate")
  end
end
