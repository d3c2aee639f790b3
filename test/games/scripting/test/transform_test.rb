require "scripting_case"

class TransformTest < ScriptingCase
  def setup
    @parent = Scene.create("Parent", position: [10, 0, 0], rotation: [0, 90, 0], scale: 2)
    @child = Scene.create("Child", parent: @parent).transform
  end

  def test_world_and_local_positions_follow_each_other
    @child.local_position = [0, 1, -1]
    assert_near [8, 2, 0], @child.position
    @child.z = 4
    assert_near [-2, 1, -1], @child.local_position
    assert_in_delta 8, @child.x
    assert_in_delta 2, @child.y
  end

  def test_rotations_add_up
    @child.local_rotation = [0, 30, 0]
    assert_near [0, 120, 0], @child.rotation
    @child.rotation = [0, 0, 0]
    assert_near [0, -90, 0], @child.local_rotation
  end

  def test_directions
    assert_near [-1, 0, 0], @child.forward
    assert_near [0, 0, -1], @child.right
    assert_near [0, 1, 0], @child.up
  end

  def test_translate_uses_the_worlds_axes_and_rotate_its_own
    @child.translate([1, 0, 0])
    assert_near [11, 0, 0], @child.position
    @child.rotate([90, 0, 0])
    assert_near [0, 1, 0], @child.forward
    assert_near [0, 0, -1], @child.right
  end

  def test_look_at_takes_a_point_or_an_object
    @child.look_at([10, 0, 5])
    assert_near [0, 0, 1], @child.forward
    @child.look_at(Scene.create(position: [10, 7, 0]))
    assert_near [0, 1, 0], @child.forward
    @child.look_at(@parent)
    assert_near [0, 1, 0], @child.forward
  end

  def test_values_that_are_not_finite_raise_and_change_nothing
    [Float::NAN, Float::INFINITY].product(%i[position= rotation= local_position= local_rotation= scale= rotate look_at])
                                 .each { |bad, verb| assert_raises(ArgumentError) { @child.send(verb, [bad, 0, 0]) } }
    assert_raises(ArgumentError) { @child.y = Float::NAN }
    assert_raises(TypeError) { @child.y = "1" }
    assert_near [10, 0, 0], @child.position
    assert_near [1, 1, 1], @child.scale
  end
end
