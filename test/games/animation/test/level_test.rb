require_relative "animation_case"

# The level with a level file over it, which renames, removes, reparents, copies and adds.
class LevelTest < AnimationCase
  def setup = load_scene("edited")

  def test_renamed_objects_keep_their_clips
    find!("Elder").animator.play("Bend")
    step 30
    assert_in_delta(-45, find!("Head").transform.rotation.z, 1e-3)
  end

  def test_a_moved_object_plays_where_the_level_put_it
    assert_nil find!("Gates").animator
    find!("Gate5").animator.play("Open")
    step 20
    assert find!("Gate5").transform.local_position.distance_to([0, 2, -1]) < 1e-4
  end

  def test_each_copy_and_prefab_has_its_own_skeleton
    Camera.main.transform.position = [0, 1, 6]
    Camera.main.transform.rotation = Vector3.zero
    worms = %w[Left Twin Elder Right].map { find!(_1) }
    worms.each_index do |bent|
      worms.each_with_index { |worm, i| worm.animator.play("Bend", loop: false, speed: 0).time = i == bent ? 1 : 0 }
      step
      assert_equal(worms.each_index.map { _1 != bent }, worms.map { red?(_1.transform.x, 1.8) })
    end
  end
end
