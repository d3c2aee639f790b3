# frozen_string_literal: true

class ChecksumTest < GameTest
  def test_each_change_to_an_object_changes_it
    hat = find!("Hat")
    sums = [Scene.checksum]
    { name: "Cap", tag: "cap", visible: false, tint: "red", parent: nil }.each do |property, value|
      hat.public_send(:"#{property}=", value)
      sums << Scene.checksum
    end
    %i[position rotation scale].each do |part|
      hat.transform.public_send(:"#{part}=", [1, 2, 3])
      sums << Scene.checksum
    end

    assert_equal sums.uniq, sums
  end

  def test_objects_that_are_gone_and_earlier_levels_leave_no_trace
    Scene.create("Child", parent: Scene.create("Parent"))
    expected = Scene.checksum
    Array.new(9) { Scene.create }.shuffle.each(&:destroy)
    step
    load_scene "main"
    Scene.create("Child", parent: Scene.create("Parent"))

    assert_equal expected, Scene.checksum
  end

  def test_entities_outside_the_level_do_not_count
    expected = Scene.checksum
    Entity.new

    assert_equal expected, Scene.checksum
  end
end
