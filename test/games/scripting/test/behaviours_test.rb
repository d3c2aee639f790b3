require "scripting_case"

class BehavioursTest < ScriptingCase
  def test_ruby_runs_with_yjit
    assert_predicate RubyVM::YJIT, :enabled?
  end

  def test_hooks_run_phase_by_phase_in_the_order_attached
    a, b = %w[A B].map { |name| Scene.create(name) }
    [b, a].each { |object| object.add_component(Witness) }
    assert_empty Journal.take
    step
    assert_equal %w[start fixed_update update late_update].flat_map { ["B #{_1}", "A #{_1}"] }, Journal.take
  end

  def test_order_holds_across_many_classes_and_removals
    classes = Array.new(70) { Class.new(Behaviour) { def update(_dt) = Journal << prop(:number) } }
    objects = Array.new(200) { |number| Scene.create.tap { _1.add_component(classes[number % 70], number:) } }
    objects.each_slice(2) { |even, _| even.destroy }
    step 2
    assert_equal (1...200).step(2).to_a * 2, Journal.take
  end

  def test_what_a_behaviour_reaches
    hero = Scene.create("Hero", tag: :friend, script: "HitPoints")
    behaviour = attach(hero) { nil }
    assert_equal [hero, hero.transform, "Hero"], [behaviour.game_object, behaviour.transform, behaviour.name]
    assert_equal [hero, hero, [hero]], [behaviour.find("Hero"), behaviour.find!("Hero"), behaviour.find_all(:friend)]
    assert_equal 10, behaviour.get_component(HitPoints).points
    assert_equal [nil] * 4,
                 [behaviour.get_component(Witness), behaviour.character, behaviour.rigidbody, behaviour.vehicle]
  end

  def test_a_script_is_named_in_any_of_its_forms
    forms = "hit_points.rb, hit_points; HitPoints , scripts/creatures/hit_points.rb"
    assert_equal [HitPoints] * 4, Scene.create("Thing", script: forms).behaviours.map(&:class)
  end

  def test_prop_takes_the_first_that_is_set
    behaviour = attach(Scene.create(speed: 2.0, reach: 5.0, armed: true), speed: 9, armed: false) { nil }
    assert_equal [9, 5.0, false, 1, nil], [behaviour.prop(:speed, 3.0), behaviour.prop("reach", 1.0),
                                           behaviour.prop(:armed, true), behaviour.prop(:lives, 1), behaviour.prop(:x)]
    assert_equal [9, 5.0], behaviour.props.values_at("speed", :reach)
  end

  def test_an_authored_value_takes_the_kind_of_the_fallback
    cases = [[0, true, false], [1, false, true], ["false", true, false], ["2.5", 1, 2.5], [3, 1.0, 3.0], [3.0, 1, 3],
             [2.5, 1, 2.5], ["007", 1, 7], [4, "", "4"], ["calm", :angry, :calm],
             [[1, 2, 3], Vector3.zero, Vector3[1, 2, 3]]]
    cases.each do |value, fallback, expected|
      assert_operator expected, :eql?, attach(Scene.create(value:)) { nil }.prop(:value, fallback)
    end
  end

  def test_a_value_of_another_kind_is_reported_and_the_fallback_used
    behaviour = attach(Scene.create("Bat", speed: "fast")) { nil }
    assert_reported(/"speed" of .* on "Bat" must be a number, not "fast"/) do
      assert_in_delta 3, behaviour.prop(:speed, 3.0)
    end
  end

  def test_a_disabled_behaviour_gets_no_hooks_and_keeps_its_place
    first = Scene.create("A", script: "witness").get_component(Witness)
    Scene.create("B", script: "witness")
    first.enabled = false
    step
    assert_equal ["A start"], Journal.take.grep(/A/)
    assert_same first, find("A").get_component(Witness)
    first.enabled = true
    step
    assert_equal ["A update", "B update"], Journal.take.grep(/ update/)
  end

  def test_start_waits_until_it_is_enabled
    witness = Scene.create("A").add_component(Witness)
    witness.enabled = false
    step
    assert_empty Journal.take
    witness.enabled = true
    step
    assert_equal "A start", Journal.take.first
  end

  def test_remove_component_ends_one_behaviour
    thing = Scene.create("A", script: "witness, hit_points")
    assert_instance_of Witness, thing.remove_component(Witness)
    step
    assert_equal [["A start", "A on_destroy"], [HitPoints]], [Journal.take, thing.behaviours.map(&:class)]
    assert_nil thing.remove_component(Witness)
  end

  def test_private_inherited_and_mixed_in_hooks_are_called
    mixin = Module.new { def late_update(_dt) = Journal << "mixed in" }
    attach do
      define_method(:start) { extend mixin }

      private

      def update(_dt) = Journal << "private"
    end
    Scene.create("Heir").add_component(Class.new(Witness))
    step
    assert_equal ["private", "Heir update", "mixed in", "Heir late_update"], Journal.take.last(4)
  end

  def test_hooks_that_a_class_gains_or_loses_while_in_use_count
    calls = []
    parent = Class.new(Behaviour)
    Scene.create.add_component(Class.new(parent))
    step
    parent.define_method(:update) { |_dt| calls << :update }
    parent.include(Module.new { define_method(:late_update) { |_dt| calls << :late_update } })
    step
    parent.undef_method(:update)
    step
    assert_equal %i[update late_update late_update], calls
  end

  def test_a_class_that_hides_new_can_be_attached
    manager = Class.new(Behaviour) { private_class_method :new, :allocate }
    assert_instance_of manager, Scene.create.add_component(manager)
  end

  def test_initialize_runs_with_the_object_at_hand
    attach { define_method(:initialize) { Journal << name } }
    assert_equal ["Thing"], Journal.take
  end

  def test_one_failure_switches_off_one_behaviour
    Scene.create("A", script: "witness")
    broken = attach { def update(_dt) = raise("boom") }
    Scene.create("B", script: "witness")
    assert_reported(/behaviours_test.rb:\d+: error: .*#update on "Thing" .*boom \(RuntimeError\)/) { step }
    step
    refute_predicate broken, :enabled?
    assert_equal ["A update", "B update"] * 2, Journal.take.grep(/ update/)
  end

  def test_add_component_takes_only_behaviours
    error = assert_raises(TypeError) { Scene.create.add_component(String) }
    assert_equal "expected a class that inherits from Behaviour, not the class String", error.message
  end
end
