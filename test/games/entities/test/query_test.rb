require_relative "entities_case"

class QueryTest < EntitiesCase
  class Size < Behaviour; end

  def test_a_class_tells_a_component_from_a_script_of_the_same_name
    sized = at(0, 0, SizeComponent.new)
    scripted = at(0, 0).tap { _1.add_component(Size) }

    assert_equal [sized, scripted], Scene.entities.select_with(:size)
    assert_equal [sized], Scene.entities.select_with(SizeComponent)
  end

  def test_with_without_and_find
    manager = EntityManager.new
    both = Entity.new(HealthComponent.new, SizeComponent.new)
    healthy = Entity.new(HealthComponent.new)
    bare = Entity.new
    manager.merge([both, healthy, bare])

    assert_equal [both, healthy], manager.select_with(:health)
    assert_equal [healthy], manager.select(with: [:health], without: :size)
    assert_equal [bare], manager.select_without(HealthComponent)
    assert_same healthy, manager.find_without(:size)
    assert_nil manager.find_with(:velocity)
    manager.delete(both)

    assert_equal [healthy, bare], manager.entities
    assert_predicate both, :alive?
    assert_empty Scene.entities.select_with(:health)
  end

  def test_objects_of_a_level_are_found_by_body_script_and_sprite
    load_scene "yard"

    assert_equal([%w[Crate], %w[Guard], %w[Sign], %w[Sign]], %i[rigidbody listener sprite drawable].map { names(_1) })
    assert_empty names(:position)
    barrel = Scene.spawn("Barrel")
    Scene.create("Cube", shape: :cube)

    assert_equal([%w[Crate Barrel], %w[Guard Barrel], %w[Sign Cube]], %i[rigidbody listener drawable].map { names(_1) })
    barrel.remove_component(Listener)
    find!("Crate").add_component(Listener)

    assert_equal %w[Crate Guard], names(Listener)
  end

  def test_the_children_of_what_is_spawned_and_destroyed_come_and_go
    parent = Scene.create("Parent")
    Scene.create("Child", shape: :cube, parent:)

    assert_equal %w[Child], names(:mesh)
    Scene.spawn(parent)

    assert_equal %w[Child Child], names(:mesh)
    parent.destroy
    step

    assert_equal %w[Child], names(:mesh)
  end

  def test_the_world_may_change_inside_a_query
    first, second, third, fourth = Array.new(4) { at(0, 0, HealthComponent.new) }
    seen = []
    newcomer = nil
    Scene.entities.select_with(:health).each do |entity|
      seen << entity
      second.destroy
      third.delete(:health)
      newcomer ||= at(0, 0, HealthComponent.new)
    end

    assert_equal [first, fourth], seen
    third.add(HealthComponent.new)

    assert_equal [first, third, fourth, newcomer], Scene.entities.select_with(:health)
  end

  def test_no_method_gives_its_block_an_entity_that_has_stopped_matching
    %i[any? count each_with_index find find_index flat_map map none? one? reject reverse_each select uniq]
      .each do |method|
      first, middle, last = Array.new(3) { at(0, 0, HealthComponent.new) }
      seen = []
      Scene.entities.select_with(:health).public_send(method) do |entity|
        middle.delete(:health) && (seen << entity) && nil
      end
      assert_equal method == :reverse_each ? [last, first] : [first, last], seen, method
      [first, last].each(&:destroy)
    end
  end

  def test_it_agrees_with_a_scan_after_few_changes_and_after_many
    random = Random.new(1)
    all = Array.new(30) { at(0, 0) }
    [1, 2, 60, 3, 60].each do |count|
      Scene.entities.select(with: :health, without: :size)
      count.times do
        kind = [HealthComponent, HealthComponent, SizeComponent].sample(random:)
        all.sample(random:).then { _1.has?(kind) ? _1.delete(kind) : _1.add(kind.new) }
      end
      all.delete_at(random.rand(all.size)).destroy

      assert_equal all.select { _1.health && !_1.size }, Scene.entities.select(with: :health, without: :size)
    end
  end

  def test_a_new_level_begins_empty
    at(0, 0, HealthComponent.new)

    assert_equal 1, Scene.entities.select_with(:health).size
    load_scene "main"

    assert_empty Scene.entities.select_with(:health)
  end

  def test_a_copy_of_a_result_is_walked_as_it_was_changed
    all = Array.new(3) { |x| at(x, 0) }
    copy = Scene.entities.select_with(:position).dup
    copy.reverse!.pop

    assert_equal [all[2], all[1]], copy.each.to_a
  end

  def test_a_block_narrows_a_query_and_a_manager_is_enumerable
    all = Array.new(3) { |x| at(x, 0) }
    manager = EntityManager.new.merge(all)

    assert_equal(all.last(2), manager.select { |entity| entity.position.x > 0 })
    assert_equal([all[1]], manager.select_with(:position) { |entity| entity.position.x == 1 })
    assert_equal(all[2], manager.find_with(:position) { |entity| entity.position.x == 2 })
    assert_equal(3, manager.sum { |entity| entity.position.x })
  end

  def test_each_kind_of_body_is_selected_by_its_name
    bodies = %i[static kinematic dynamic].to_h { |body| [body, Scene.create(shape: :cube, body:)] }

    bodies.each { |body, object| assert_equal [object], Scene.entities.select_with(body) }
  end

  private

  def names(trait) = Scene.entities.select_with(trait).map(&:name)
end
