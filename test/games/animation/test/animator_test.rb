require_relative "animation_case"

class AnimatorTest < AnimationCase
  def test_nothing_plays_until_asked
    step 3
    assert_equal %w[Bend Crawl Rise Swell], animator.clips
    assert_equal [nil, false, 0], [animator.clip, animator.playing?, animator.time]
    assert_at [0, 1, 0], "Tip"
    assert_nil Scene.create("Stone", shape: :cube).animator
    assert_raises(Carmine::Error) { animator.time = 1 }
  end

  def test_a_character_its_armature_mesh_and_joints_share_one_animator
    %w[Armature Skin Base Tip].each { assert_same animator, find!(_1).animator }
    assert_same animator, find!("Worm").get_component(Wriggler).animator
  end

  def test_a_clip_loops_and_carries_on_when_played_again
    animator.play(:Crawl)
    step 70
    assert_at [10, 1, 0], "Tip"
    animator.play("Crawl", speed: 2)
    step 5
    assert_at [20, 0, 0], "Base"
    assert_equal ["Crawl", true, 1], [animator.clip, animator.playing?, animator.duration]
    assert_in_delta 20 / 60.0, animator.time
  end

  def test_a_single_play_holds_its_end_and_can_be_played_back
    animator.play("Crawl", loop: false)
    step 59
    assert_predicate animator, :playing?
    step
    assert_equal ["Crawl", false, 1], [animator.clip, animator.playing?, animator.time]
    step 5
    assert_at [60, 0, 0], "Base"
    animator.play("Crawl", loop: false, speed: -2)
    step 10
    assert_at [40, 0, 0], "Base"
    step 25
    refute_predicate animator, :playing?
    assert_at [0, 0, 0], "Base"
  end

  def test_stopping_holds_the_pose_and_leaves_it_to_scripts
    animator.play("Crawl").time = 0.5
    animator.stop
    find!("Base").transform.y = 2
    step 5
    assert_at [30, 2, 0], "Base"
  end

  def test_both_clips_run_during_a_fade
    animator.play("Crawl")
    step 10
    animator.play("Rise", fade: 20 / 60.0)
    assert_at [10, 0, 0], "Base"
    step 5
    assert_at [15 * 0.75, 5 * 0.25, 0], "Base"
    step 16
    assert_at [0, 21, 0], "Base"
  end

  def test_a_fade_cut_short_does_not_jump
    animator.play("Crawl").play("Rise", fade: 1)
    step 30
    animator.play("Bend", fade: 0.5)
    assert_at [15, 15, 0], "Base"
    step 15
    assert_at [7.5, 7.5, 0], "Base"
    step 16
    assert_at [0, 0, 0], "Base"
  end

  def test_joints_that_the_next_clip_leaves_alone_go_back_to_rest
    animator.play("Bend", loop: false)
    step 65
    assert_in_delta(-90, find!("Tip").transform.rotation.z, 1e-3)
    animator.play("Crawl")
    assert_in_delta 0, find!("Tip").transform.rotation.z
  end

  def test_mistakes_raise_and_change_nothing
    animator.play("Crawl")
    assert_equal '"Armature" has no clip named "crawl"; did you mean "Crawl"?',
                 assert_raises(ArgumentError) { animator.play(:crawl) }.message
    assert_includes assert_raises(ArgumentError) { animator.play("Open") }.message, "it has Bend, Crawl, Rise, Swell"
    assert_raises(ArgumentError) { animator.play("Rise", speed: Float::NAN) }
    assert_raises(ArgumentError) { animator.play("Rise", fade: -1) }
    step 2
    assert_at [2, 0, 0], "Base"
  end

  def test_it_comes_after_the_fixed_steps_and_before_timers
    wriggler = find!("Worm").get_component(Wriggler)
    wriggler.watch_timers
    animator.play("Crawl")
    step 3
    assert_equal({ fixed_update: 2, timer: 3, update: 3 }, wriggler.seen.transform_values { (_1 * 60).round })
  end

  def test_it_keeps_game_time
    animator.play("Crawl")
    Game.pause
    step 5
    assert_at [0, 0, 0], "Base"
    Game.resume
    Time.scale = 0.5
    step 8
    assert_at [4, 0, 0], "Base"
  end
end
