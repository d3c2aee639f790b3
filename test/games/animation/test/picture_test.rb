require_relative "animation_case"

# The worm is a red ribbon from (0, 0) to (0, 2). Bent, it ends at (1, 1).
class PictureTest < AnimationCase
  def setup = look_at([0, 1, 0])

  def test_a_skin_follows_its_joints
    assert_equal [true, false], [red?(0, 1.8), red?(0.7, 1)]
    finish "Bend"
    assert_equal [true, false, true], [red?(0, 0.5), red?(0, 1.8), red?(0.7, 1)]
  end

  def test_a_morph_target_changes_the_shape_by_its_weight
    animator.play("Swell").time = 0.5
    assert_equal [true, false], [red?(0.3, 1), red?(0.5, 1)]
    finish "Swell"
    assert red?(0.5, 1)
    animator.play("Bend", fade: 0.5, speed: 0)
    step 15
    assert_equal [true, false], [red?(0.3, 1), red?(0.5, 1)]
  end

  def test_copies_have_their_own_shapes_even_mirrored_or_faded
    bent = Scene.spawn("Worm", position: [-1, 0, 0], scale: [-1, 1, 1])
    bent.tint = find!("Worm").tint = [255, 255, 255, 254]
    finish "Bend", bent
    finish "Swell", Scene.spawn("prefabs/worm.gltf", position: [1.5, 0, 0])
    assert_equal [true, false], [red?(-1.7, 1), red?(-1, 1.8)]
    assert_equal [true, false, true], [red?(0, 1.8), red?(0.5, 1), red?(2, 1)]
  end

  def test_a_skin_is_seen_where_its_joints_took_it
    finish "Crawl"
    refute red?(0, 1)
    look_at [60, 1, 0]
    step
    assert red?(60, 1)
  end

  def test_what_hung_on_a_lost_joint_follows_the_one_above
    finish "Bend"
    find!("Tip").destroy
    step
    find!("Base").transform.x = 1
    assert_equal [true, false], [red?(1, 1.8), red?(0, 0.5)]
    find!("Base").destroy
    step
    assert red?(0, 1.8)
  end

  def test_the_shadow_has_the_shape_too
    Scene.create("Ground", shape: :plane, position: [0, -1, 0], scale: [30, 1, 30])
    find!("Worm").transform.rotation = [-90, 0, 0]
    Camera.main.transform.position = [0, 3, 1]
    Camera.main.transform.look_at([0, -1, -1])
    step
    thin = shadow_edge
    finish "Swell"
    assert_operator shadow_edge, :>, thin + 5
  end

  private

  def look_at(point)
    Camera.main.transform.position = Vector3.new(0, 0, 6) + point
    Camera.main.transform.look_at(point)
  end

  def finish(clip, worm = find!("Worm"))
    worm.animator.play(clip, loop: false).time = 1
    step
  end

  def shadow_edge = 159.downto(0).find { |x| pixel(x, 40)[1].between?(20, 180) }
end
