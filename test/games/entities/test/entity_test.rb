require_relative "entities_case"

class EntityTest < EntitiesCase
  class ArmourComponent < Component
    depends_upon :health
  end

  class Ship < Entity
    attr_reader :crew

    def initialize(crew)
      @crew = crew
      @health = :its_own_variable
      add(HealthComponent.new(points: 3))
    end
  end

  class Walker < Behaviour
    requires :position, :health
  end

  def test_components_are_read_by_name_and_are_nil_when_absent
    health = HealthComponent.new
    entity = Entity.new(health)

    assert_same GameObject, Entity
    assert_same health, entity.health
    assert_same health, entity.get_component(HealthComponent)
    assert_nil entity.position
    assert_nil entity.never_loaded
    assert Object.autoload?(:NeverLoadedComponent)
  end

  def test_adding_replacing_and_deleting
    first, second = Array.new(2) { HealthComponent.new }
    size = SizeComponent.new
    entity = Entity.new(first).merge([size, second])

    assert_equal [size, second], entity.components
    assert entity.delete(first).has?(:health)
    assert_equal [second], entity.subtract([size]).components
    refute entity.delete("health").has?(HealthComponent)
  end

  def test_what_is_no_component_is_refused
    assert_match "HealthComponent.new", assert_raises(TypeError) { Entity.new(HealthComponent) }.message
    assert_raises(ArgumentError) { HealthComponent.new(pints: 1) }
    assert_raises(TypeError) { PositionComponent.new(x: "4") }
    assert_raises(ArgumentError) { at(0, 0).position.x = Float::NAN }
    assert_match "dup", assert_raises(ArgumentError) { Entity.new(at(0, 0).position) }.message
  end

  def test_a_name_that_would_hide_a_method_is_refused
    error = assert_raises(Error) { self.class.class_eval("class TagComponent < Component; end", __FILE__, __LINE__) }

    assert_match "`tag`", error.message
    assert_equal "kept", Scene.create(tag: "kept").tag
  end

  def test_it_is_in_no_level_until_it_is_added
    entity = Entity.new(PositionComponent.new(x: 4))
    entity.name = "Hero"
    listener = entity.add_component(Listener)
    load_scene "main"
    step

    assert_empty listener.heard
    assert_nil find("Hero")
    refute_includes Scene.objects, entity
    Scene.entities.add(entity)

    assert_same entity, find("Hero")
    assert_equal [[:start], 4], [listener.heard, entity.position.x]
  end

  def test_a_parent_must_be_in_the_game_and_brings_its_child_in
    child = Entity.new

    assert_raises(Error) { at(0, 0).parent = Entity.new }
    child.parent = at(0, 0)

    assert_includes Scene.entities, child
  end

  def test_position_is_the_transform_and_keeps_integers
    entity = at(4, 2.0)

    assert_equal [Integer, Float], place_of(entity).map(&:class)
    entity.position.x += 3

    assert_equal [7.0, 4], [entity.transform.x, entity.position.prev_x]
    entity.transform.x = 1.5

    assert_in_delta 1.5, entity.position.x
    position = entity.position
    entity.delete(:position).transform.x = 9

    assert_in_delta 1.5, position.x
  end

  def test_what_the_engine_fills_in_may_be_given_too
    entity = Entity.new(PositionComponent.new(x: 5, y: 6, prev_x: 1.5))
    assert_equal [1.5, 6], [entity.position.prev_x, entity.position.prev_y]
    entity.position.prev_y = 2
    assert_equal "6 2", "#{entity.position.y} #{entity.position.prev_y}"
    assert_equal [entity], CollisionComponent.new(entities_colliding: [entity]).entities_colliding

    copy = Scene.spawn(Scene.entities.add(entity), position: [30, 40]).position
    assert_equal [30, 40], [copy.prev_x, copy.prev_y]
  end

  def test_a_position_given_later_keeps_the_place
    object = Scene.create(position: [1, 2, 3]).add(PositionComponent.new(y: 5))

    assert_equal Vector3[1, 5, 3], object.transform.position
  end

  def test_a_destroyed_entity_raises
    entity = at(0, 0, HealthComponent.new)
    position = entity.position
    Scene.entities.delete(entity)
    step

    assert_raises(DestroyedError) { entity.health }
    assert_raises(DestroyedError) { position.x }
    refute entity.has?(:health)
  end

  def test_spawn_copies_the_class_and_the_components
    ship = Ship.new(["cook"]).add(PositionComponent.new(x: 1, y: 1), VelocityComponent.new(x: 60))
    ship.health.wounds = [:dent]
    copy = Scene.spawn(ship, position: [10, 20, 0])
    copy.health.wounds << :hole
    copy.crew << "mate"
    Scene.add_system(VelocitySystem)
    step

    assert_equal [[:dent], ["cook"], [1, 1]], [ship.health.wounds, ship.crew, place_of(ship)]
    assert_equal [3, [11, 20]], [copy.health.points, place_of(copy)]
    assert_equal [copy], Scene.entities.select_type(Ship)
    assert copy.is?(:ship)
  end

  def test_dependencies_and_requirements_are_reported_when_unmet
    reports = assert_reported(/has no/) do
      at(0, 0, ArmourComponent.new).name = "Bare"
      at(0, 0, ArmourComponent.new).add(HealthComponent.new).add_component(Walker)
      step
    end

    assert_equal 1, reports.size
    assert_match(/"Bare" has no "health".*ArmourComponent/, reports.first)
  end

  class PlatingComponent < HealthComponent; end

  def test_a_subclass_stands_in_for_the_component_it_inherits_from
    healthy = -> { Scene.entities.select_with(:health) }
    healthy.call
    entity = at(0, 0, armour = PlatingComponent.new)

    assert_equal [armour, armour, [entity]], [entity.plating, entity.health, healthy.call]
    entity.add(health = HealthComponent.new)

    assert_equal [armour, health], [entity.plating, entity.health]
    assert_same armour, entity.delete(health).health
    assert_equal [nil, []], [entity.delete(armour).health, healthy.call]
  end

  def test_the_methods_for_behaviours_take_components_too
    entity = at(0, 0)
    velocity = entity.add_component(VelocityComponent, x: 3)

    assert_equal [velocity, 3], [entity.velocity, velocity.x]
    assert_same velocity, entity.remove_component(VelocityComponent)
    assert_nil entity.velocity
    assert_nil entity.remove_component(velocity)
  end

  def test_a_spawned_copy_refers_to_its_own_children
    turret, stranger = Array.new(2) { at(0, 0) }
    tank = at(0, 0, PositionAggregatorComponent.new(entities: { turret => { x: 1 }, stranger => { x: 2 } }),
              StateComponent.new(state: [turret, stranger]))
    turret.parent = tank
    copy = Scene.spawn(tank, position: [100, 50])
    Scene.add_system PositionAggregatorSystem
    step

    assert_equal([[1, 0], [2, 0], [101, 50]], [turret, stranger, *copy.children].map { |entity| place_of(entity) })
    assert_equal [*copy.children, stranger], copy.state.state
  end

  def test_a_copy_spawned_at_two_coordinates_keeps_its_z
    original = at(0, 0).tap { |entity| entity.position.z = 7 }

    assert_equal Vector3[4, 5, 7], Scene.spawn(original, position: [4, 5]).transform.position
  end

  class ThrusterComponent < Component
    depends_upon :position

    def initialize(*needs) = depends_upon(*needs)
  end

  def test_a_component_may_depend_upon_more_in_initialize
    reports = assert_reported(/depends upon/) do
      at(0, 0, ThrusterComponent.new(:velocity))
      at(0, 0, ThrusterComponent.new)
      at(0, 0, ThrusterComponent.new(SizeComponent), SizeComponent.new)
      Scene.entities.add(Entity.new(ThrusterComponent.new(:size), SizeComponent.new))
      step
    end
    assert_equal(%w[velocity position], reports.map { |text| text[/has no "(\w+)"/, 1] })
  end

  def test_merge_and_subtract_take_several_arguments
    size = SizeComponent.new
    entity = Entity.new.merge(size, [PositionComponent.new, VelocityComponent.new], SolidComponent.new)
    assert_equal 4, entity.components.size
    assert_equal [SolidComponent], entity.subtract(size, [:position], VelocityComponent).components.map(&:class)

    a, b, c = Array.new(3) { Entity.new }
    manager = EntityManager.new.merge(a, [b], c)
    assert_equal [a, b, c], manager.to_a
    assert_equal [b], manager.subtract([a], c).to_a
  end

  def test_every_built_in_component_names_an_unknown_keyword
    Carmine.constants.grep(/.Component\z/).each do |name|
      error = assert_raises(ArgumentError) { Carmine.const_get(name).new(zoom: 2) }
      assert_includes error.message, "unknown keyword: :zoom"
    end
  end

  def test_a_subclass_of_a_marker_takes_its_own_attributes
    kind = Class.new(SolidComponent) { attr_accessor :one_way }
    assert kind.new(one_way: true).one_way
    assert_includes assert_raises(ArgumentError) { kind.new(oneway: true) }.message, 'did you mean "one_way"'
  end
end
