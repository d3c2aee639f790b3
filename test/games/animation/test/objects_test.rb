require_relative "animation_case"

class ObjectsTest < AnimationCase
  def test_copies_and_prefabs_animate_independently
    copy = Scene.spawn("Worm", position: [0, 0, 1])
    prefabs = [2, 3].map { Scene.spawn("prefabs/worm.gltf", position: [0, 0, _1]) }
    copy.animator.play("Rise")
    prefabs.first.animator.play("Crawl", speed: 2)
    step 5
    assert_at [0, 0, 0], "Base"
    assert_at [0, 5, 1], part(copy, "Base")
    assert_at [10, 0, 2], part(prefabs.first, "Base")
    assert_at [0, 0, 3], part(prefabs.last, "Base")
  end

  def test_a_worm_that_rides_on_another_keeps_its_own_animator
    rider = Scene.spawn("Worm", parent: find!("Tip"))
    animator.play("Crawl")
    step 5
    assert_at [5, 1, 0], part(rider, "Base")
  end

  def test_an_object_plays_only_its_own_share_of_a_clip_and_a_group_all_of_it
    find!("Gate5").animator.play("Open")
    step 20
    assert_at [5, 0, -1], "Gate5"
    assert_at [-5, 0, 0], "Gate-5"
    find!("Gates").animator.play("Open")
    step 40
    %w[5 -5].each { assert_at [_1.to_i, 0, -2], "Gate#{_1}" }
  end

  def test_a_moved_object_takes_its_clips_along
    gate = Scene.spawn("Gate5", position: [0, 10, 0], rotation: [0, 90, 0])
    gate.animator.play("Open")
    step 20
    assert_at [-1, 10, 0], gate
    gate.transform.y = 20
    gate.parent = find!("Raft")
    step 20
    assert_at [-2, 20, 0], gate
  end

  def test_joints_may_be_renamed_moved_and_destroyed
    animator.play("Bend")
    tip = find!("Tip")
    tip.name = "Head"
    tip.parent = nil
    step 30
    assert_in_delta(-45, tip.transform.rotation.z, 1e-3)
    tip.destroy
    step
    animator.play("Crawl", fade: 0.1)
    step 10
    assert_at [10, 0, 0], "Base"
    assert_equal %w[Crawl Rise Swell], animator.clips
  end

  def test_an_animator_goes_with_its_armature_and_a_new_model_brings_another
    old = animator.play("Crawl")
    find!("Worm").remove_component(Wriggler)
    find!("Armature").destroy
    step
    assert_raises(DestroyedError) { old.play("Rise") }
    assert_nil animator
    Scene.spawn("prefabs/worm.gltf", parent: find!("Worm"))
    refute_predicate animator, :playing?
  end

  def test_a_level_begins_at_rest
    animator.play("Crawl")
    step 5
    load_scene("main")
    step
    assert_at [0, 0, 0], "Base"
  end

  def test_an_animated_platform_carries_what_stands_on_it
    walker = Scene.create("Walker", shape: :capsule, body: :character, position: [-1, 1.6, 20])
    crate = Scene.create("Crate", shape: :cube, body: :dynamic, friction: 1, position: [1, 1, 21])
    step 40
    starts = [walker, crate].map { _1.transform.position }
    find!("Raft").animator.play("Sail", loop: false, speed: 0.5)
    step 280
    assert_at starts.first + [6, 1, 0], walker, within: 0.15
    assert_at starts.last + [6, 1, 0], crate, within: 0.3
  end
end
