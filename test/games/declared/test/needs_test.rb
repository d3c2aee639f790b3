class NeedsTest < GameTest
  def test_an_api_is_found_in_either_order
    things = ["fan, switch", "switch, fan"].map { |script| Scene.create(script:) }
    step
    assert_equal([true, true], things.map { _1.props[:seen] })
  end

  def test_false_is_a_value_and_nobody_is_nil
    thing = Scene.create
    fan = thing.use_script(:sentry).use_api("fan")
    assert_nil fan.call
    thing.use_script(:fan, props: { running: false })
    assert_same false, fan.call
    thing.remove_component(:fan)
    assert_nil fan.call
  end

  def test_another_object_is_asked_only_when_named
    other = Scene.create(script: "fan")
    asker = Scene.create.use_script(:sentry)
    fan = asker.use_api(:fan, other)
    assert_equal [nil, true], [asker.use_api(:fan).call, fan.call]
    other.destroy
    step
    assert_nil fan.call
  end

  def test_providing_twice_warns_and_the_later_wins
    thing = Scene.create("Thing")
    sentry = thing.use_script(:sentry)
    thing.use_script(:fan)
    assert_reported(/warning: "fan" is provided twice on "Thing", by fan and then by sentry/) do
      sentry.provide(:fan, 2)
    end
    assert_equal 2, sentry.use_api(:fan).call
  end

  def test_what_is_missing_is_a_warning_and_the_script_runs
    thing = nil
    assert_reported(%r{scripts/random.rb:\d+: warning: "Lonely" has no "fan", which its script "switch" requires\z}) do
      thing = Scene.create("Lonely", script: "switch")
      step
    end
    assert thing.props.key?(:seen)
  end

  def test_each_kind_of_need
    needy = Class.new(Behaviour) { requires :drawable, :mesh, :rigidbody, "sentry", :lift, :mseh }
    warnings = assert_reported(/has no/) do
      Scene.create("Bare").add_component(needy)
      Scene.create("Full", shape: :cube, body: :dynamic, script: "lift").add_component(needy)
      find("Full").add_component(Class.new(Sentry))
      step
    end
    assert_equal [6, 1], [warnings.grep(/"Bare"/).size, warnings.grep(/"Full"/).size]
    assert_match(/no "mseh".*did you mean "mesh"/, warnings.last)
  end

  def test_a_need_met_later_is_no_problem
    warnings = assert_reported(/warning/) do
      load_scene :workshop
      Scene.create.tap { _1.use_script(:switch) }.use_script(:fan)
      step
      Debug.warn("the only one")
    end
    assert_equal 1, warnings.size
  end
end
