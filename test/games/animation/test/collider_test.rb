require_relative "animation_case"

class ColliderTest < AnimationCase
  def test_a_skinned_mesh_collides_where_it_is_drawn
    %i[box convex mesh].each do |collider|
      model = Scene.spawn("figure")
      part(model, "Trunk").props.update(body: :static, collider:)
      copy = Scene.spawn(model, position: [50, 0, 0])

      assert_in_delta 1.8, meet([50, 9, 0], Vector3.down).y
      assert_in_delta 0.15, meet([50, 1, 9], [0, 0, -1]).z
      copy.destroy
      step
    end
  end

  def test_a_characters_capsule_leaves_out_its_arms_and_its_sword
    Scene.create(shape: :cube, position: [50, -0.5, 0], body: :static)
    figure = Scene.spawn("figure", position: [50, 1, 0], body: :character)
    step 60

    assert_at [50, 0, 0], figure, within: 0.01
    assert_in_delta 1.8, meet([50, 9, 0], Vector3.down).y, 0.01
    assert_in_delta 50.25, meet([59, 1.35, 0], [-1, 0, 0]).x, 0.01
  end

  def test_a_copy_of_a_posed_model_gets_the_collider_of_its_rest_pose
    figure = Scene.spawn("figure", body: :character)
    figure.animator.play(:Leap)
    step 2
    Scene.spawn(figure, position: [50, 0, 0])

    assert_in_delta 1.8, meet([50, 9, 0], Vector3.down).y, 0.01
  end

  private

  def meet(from, direction) = Physics.raycast(from, direction)[:point]
end
