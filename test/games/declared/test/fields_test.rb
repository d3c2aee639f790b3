class FieldsTest < GameTest
  DEFAULTS = { reach: 5.0, shots: 3, armed: true, mood: "calm", hail: " " }

  def test_a_fresh_attachment_has_every_default
    assert_equal DEFAULTS, sentry.props
    assert_equal DEFAULTS, sentry.game_object.attachments.first.props
  end

  def test_values_lie_over_properties_and_those_over_defaults_key_by_key
    script = sentry({ reach: 9, shots: 7 }, shots: 8, armed: false)
    assert_equal DEFAULTS.merge(reach: 9.0, shots: 8, armed: false), script.props
    assert_equal ["calm", :fallback], [script.prop(:mood, "other"), script.prop(:other, :fallback)]
  end

  def test_undeclared_keys_pass_through
    script = sentry({ home: "cave" }, motto: "halt")
    assert_equal %w[cave halt], script.props.values_at("home", :motto)
    assert_equal DEFAULTS.merge(motto: "halt"), script.game_object.attachments.first.props
  end

  def test_was_carries_a_value_across_a_rename
    assert_equal DEFAULTS.merge(reach: 12.0), sentry(range: 12).props
    assert_in_delta 11, sentry({ range: 11 }).prop(:reach)
    assert_in_delta 2, sentry(range: 12, reach: 2).prop(:reach)
  end

  def test_authored_values_take_the_defaults_kind
    values = sentry({ armed: 0 }, reach: "2", shots: 2.5, hail: 1).props.values_at(:armed, :reach, :shots, :hail)
    assert_operator [false, 2.0, 2.5, "1"], :eql?, values
  end

  def test_a_value_of_the_wrong_kind_is_reported_even_if_never_read
    script = nil
    assert_reported(/error: the setting "reach" of Sentry on "Post" must be a number/) { script = sentry(reach: "far") }
    assert_reported(/must be a number/) { assert_in_delta 5, script.prop(:reach) }
  end

  def test_a_value_out_of_range_is_reported_and_used
    assert_reported(/warning: .*"reach".* is 31.0, but should be at least 0 and at most 30/) do
      assert_in_delta 31, sentry(reach: 31).prop(:reach)
    end
    assert_reported(/should be one of "calm", "angry"/) { assert_equal "sad", sentry(mood: "sad").prop(:mood) }
  end

  def test_a_blender_slider_at_its_end_is_in_range
    tenth = 0.10000000149011612
    klass = Class.new(Behaviour) { field :drag, default: 0.0, max: 0.1 }
    reports = assert_reported(/"drag"/) do
      [tenth, 0.1001].each { |drag| Scene.create(drag:).add_component(klass).prop(:drag) }
    end
    assert_equal(["0.1001"], reports.map { |text| text[/is ([\d.]+),/, 1] })
  end

  def test_settings_may_come_as_a_hash_and_a_script_as_its_class
    assert_equal 9, Scene.create.add_component(Sentry, { "shots" => 9 }).prop(:shots)
    assert_equal ["sentry"], Scene.create.use_script(Sentry).game_object.attachments.map(&:ref)
  end

  def test_add_component_takes_anything_as_it_is
    assert_equal [1, 2], Scene.create.add_component(Sentry, reach: [1, 2]).prop(:reach)
  end

  def test_a_subclass_inherits_and_overrides
    sniper = Class.new(Sentry) { field :reach, default: 100 }
    assert_equal DEFAULTS.merge(reach: 100), Scene.create.add_component(sniper).props
    assert_equal DEFAULTS, sentry.props
  end

  def test_wrong_declarations_say_what_is_wrong
    { {} => /needs a default/, { default: [1] } => /must default to a number, text, true or false/,
      { default: 1, type: :numbr } => /did you mean "number"/, { default: "1", type: :number } => /cannot be "1"/,
      { default: Float::NAN } => /must default/, { default: 1, mni: 0 } => /no mni:; did you mean "min"/,
      { default: 1, min: 2 } => /at least 2/, { default: 1, min: 1, max: 0 } => /min: above its max:/,
      { default: 1, step: 0 } => /above 0/, { default: "a", max: 1 } => /only a number has max:/,
      { default: 1, max: "9" } => /needs a number for max:/,
      { default: "a", type: :select } => /needs a list of options/,
      { default: "a", options: %w[b] } => /one of "b"/, { default: 1, type: :number, options: [1] } => /only a select/,
      { default: "a", options: [{ label: "A" }] } => /value: is nil/, { default: 1, was: 2 } => /was: must be/ }
      .each do |declaration, message|
      assert_match message, assert_raises(ArgumentError) { Class.new(Behaviour) { field :x, **declaration } }.message
    end
    assert_raises(ArgumentError) { Class.new(Behaviour) { 2.times { field :x, default: 1 } } }
    assert_raises(ArgumentError) { register_script(:bad, [{ default: 1 }]) { nil } }
    assert_raises(ArgumentError) { register_script(:bad) }
  end

  def test_a_value_given_to_add_component_takes_the_kind_of_the_default
    probe = Scene.create.add_component(Class.new(Behaviour), far: "90", near: 2, on: "no", at: [1, 2, 3], count: 5.0)
    assert_operator 90.0, :eql?, probe.prop(:far, 0.0)
    assert_operator 2.0, :eql?, probe.prop(:near, 0.0)
    assert_operator 5.0, :eql?, probe.prop(:count, 1)
    assert_equal ["90", false], [probe.prop(:far), probe.prop(:on, true)]
    assert_instance_of Vector3, probe.prop(:at, Vector3.zero)
    assert_equal 9, Scene.create.add_component(Sentry, shots: "9").props[:shots]
    assert_reported(/"on".* must be a number/) { assert_equal 3, probe.prop(:on, 3) }
  end

  private

  def sentry(properties = {}, **props) = Scene.create("Post", **properties).use_script(:sentry, props:)
end
