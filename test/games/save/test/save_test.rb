class SaveTest < GameTest
  Inventory = Class.new(Hash)

  def test_values_come_back_as_they_went_in
    values = [nil, true, false, 1, 1.0, -0.0, 2**200, Float::NAN, -Float::INFINITY, 2r / 3, "", "é\0\n", "\xFF",
              "\xFF".b, "é".encode("UTF-16LE"), :sword, :"two words", Vector3[1, 2.5, -3], [], {}, [[1, [nil]]],
              { a: 1, "a" => 2 }, { ":a" => 1 }, { "$symbol" => "a" }, { 1 => :a, [2, 3] => { nil => Vector3.up } }]
    values.each do |value|
      Save[:value] = value
      assert_equal value.inspect, Save[:value].inspect
      assert_instance_of value.class, Save[:value]
    end
  end

  def test_values_are_copied_in_and_out
    bag = { items: [+"rope"] }
    Save[:bag] = bag
    bag[:items].first << "!"
    Save[:bag][:items].first << "?"
    assert_equal({ items: ["rope"] }, Save[:bag])
  end

  def test_a_symbol_and_a_string_are_one_key
    Save[:best] = 1
    Save["best"] = 2
    Save[:name] = "Red"
    assert_equal 2, Save[:best]
    assert_equal %w[best name], Save.keys
  end

  def test_the_default_is_only_for_a_key_that_was_never_saved
    Save.update(music: false, pet: nil)
    assert_equal [false, nil, 5], [Save.get(:music, true), Save.get(:pet, :cat), Save.get(:lives, 5)]
    assert Save.key?(:pet)
    refute Save.key?(:lives)
  end

  def test_delete_gives_the_old_value
    Save.update(a: :one, b: 2)
    assert_equal :one, Save.delete(:a)
    assert_nil Save.delete(:a)
    assert_equal ["b"], Save.keys
    Save.clear
    assert_empty Save.keys
  end

  def test_what_cannot_be_saved_is_named_and_changes_nothing
    Save[:a] = 1
    error = assert_raises(TypeError) { Save.update(a: 2, b: { list: [0, -> {}] }) }
    assert_includes error.message, "Save[:b][:list][1]: its class is Proc"
    [Object.new, BasicObject.new, Time.now, 1..2, Inventory.new, String, { Object.new => 1 }].each do |value|
      assert_raises(TypeError) { Save[:a] = value }
    end
    assert_equal [["a"], 1], [Save.keys, Save[:a]]
  end

  def test_a_cycle_is_refused_but_a_shared_value_is_not
    ring = []
    ring << { next: ring }
    assert_match(/contains itself/, assert_raises(ArgumentError) { Save[:ring] = ring }.message)
    assert_match(/nested/, assert_raises(ArgumentError) { Save[:deep] = (1..5000).reduce([]) { |a, _| [a] } }.message)
    shared = [1]
    Save[:twice] = [shared, shared]
    assert_equal [["twice"], [[1], [1]]], [Save.keys, Save[:twice]]
  end

  def test_a_key_must_be_text
    assert_raises(TypeError) { Save[1] = 2 }
    assert_raises(TypeError) { Save[nil] }
    assert_raises(ArgumentError) { Save["\xFF"] = 2 }
  end
end
