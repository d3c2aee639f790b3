class AttachmentsTest < GameTest
  def setup
    @thing = Scene.create("Thing")
  end

  def test_use_script_runs_the_script_before_it_returns
    assert @thing.use_script("sentry").started
  end

  def test_one_script_twice_with_different_settings
    @thing.use_script(:lift)
    @thing.use_script(:lift, props: { speed: 120 })
    step 2
    assert_in_delta 6, @thing.transform.y
    assert_equal([["lift", { speed: 60 }], ["lift", { speed: 120 }]], @thing.attachments.map { [_1.ref, _1.props] })
    assert_equal 2, @thing.attachments.map(&:id).uniq.size
  end

  def test_an_id_that_is_there_replaces_that_attachment_in_place
    @thing.use_script(:lift, id: "main")
    @thing.use_script(:sentry, id: :guard)
    @thing.use_script(:lift, id: "main", props: { speed: -60 })
    step
    assert_equal %w[main guard], @thing.attachments.map(&:id)
    assert_in_delta(-1, @thing.transform.y)
  end

  def test_a_ref_that_nothing_registers_is_reported_and_kept
    assert_reported(/"Thing": there is no script "lfit".*did you mean "lift"/) do
      assert_nil @thing.use_script(:lfit, id: "x", props: { speed: 2 })
    end
    assert_equal [{ id: "x", ref: "lfit", props: { speed: 2 }, missing: true }], @thing.attachments.map(&:to_h)
    assert_empty @thing.behaviours
  end

  def test_settings_are_only_numbers_text_and_booleans
    [[1], { a: 1 }, Vector3.one, nil, Float::INFINITY, Float::NAN].each do |value|
      assert_raises(ArgumentError) { @thing.use_script(:lift, props: { speed: value }) }
    end
    assert_empty @thing.attachments
  end

  def test_registering_a_name_again_replaces_it
    %w[first second].each do |word|
      register_script(:greeter) { |object| object.name = word }
      assert_equal word, Scene.create(script: "greeter").name
    end
  end

  def test_a_block_has_every_helper_and_every_hook
    heard = []
    register_script :busy do |object|
      after(0) { heard << name }
      use_fixed_update { |dt| heard << dt }
      2.times { |number| use_hook(:late_update) { heard << number } }
      use_hook(:on_trigger_enter) { |other, contact| heard << [other.name, contact.point.class] }
      use_hook("on_destroy", &-> { heard << object.alive? })
    end
    Scene.create("Ball", body: :dynamic)
    Scene.create("Zone", trigger: true, script: "busy")
    step
    find("Zone").destroy
    step
    assert_equal [1.0 / 60, ["Ball", Vector3], "Zone", 0, 1, 1.0 / 60, true], heard
  end

  def test_a_failing_block_is_named
    register_script(:typo) { use_hook(:on_triger_enter) { nil } }
    assert_reported(/typo#start on "Thing".*did you mean "on_trigger_enter"/) { @thing.use_script(:typo) }
  end

  def test_copies_keep_ids_and_settings
    @thing.use_script(:lift, id: "up", props: { speed: 6 })
    assert_equal @thing.attachments, Scene.spawn(@thing).attachments
  end

  def test_while_editing_only_tools_run_and_the_rest_stay_attached
    load_scene :workshop, editing: true
    assert_empty Scene.objects
    thing = Scene.create(script: "lift, guide, sentry")
    step 2
    assert_equal [true, 0.0, nil], [thing.props[:editing], thing.transform.y, thing.get_component(Sentry).started]
    assert_equal %w[lift guide sentry], thing.attachments.map(&:ref)
  end

  def test_tools_also_run_in_play
    refute Scene.create(script: "guide").props.fetch(:editing)
  end
end
