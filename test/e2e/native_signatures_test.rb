# frozen_string_literal: true

require "rbs"
require "support/game_case"

# The RBS of Native, which the build writes from the types of the bindings.
class NativeSignaturesTest < GameCase
  def test_a_type_is_named_by_the_way_that_it_crosses
    assert_signatures time_scale: "() -> Float", set_time_scale: "(Numeric) -> void",
                      paused?: "() -> bool", set_paused: "(boolish) -> void",
                      game_path: "(name) -> String", direction: "(handle, vector) -> Vector3",
                      color: "(color) -> [ Integer, Integer, Integer, Integer ]", image_width: "(Image) -> Integer"
  end

  def test_containers_name_what_they_hold
    assert_signatures nearest_word: "(name, Array[name]) -> String?",
                      test_take_reports: "() -> Array[[ bool, String ]]",
                      raycast: "(vector, vector, Numeric, Array[GameObject], Array[name]?) -> " \
                               "[ GameObject, Vector3, Vector3, Float ]?"
  end

  def test_an_object_may_be_missing_only_where_it_is_the_whole_result
    assert_signatures parent: "(handle) -> GameObject?", children: "(handle) -> Array[GameObject]",
                      camera_hand_over: "(GameObject) -> void"
  end

  def test_a_value_is_untyped_unless_its_binding_names_the_type
    assert_signatures describe: "(untyped) -> String", read_position: "(handle, Vector3) -> Vector3",
                      net_next_event: "() -> [ Symbol, Integer, untyped ]?",
                      image_crop: "(Image, Numeric, Numeric, Numeric, Numeric) -> Image"
  end

  # No one command binds them all, so the source is the only whole list.
  def test_every_binding_in_the_source_has_one_signature
    bound = Dir.glob("src/**/*.cpp", base: ROOT).flat_map do |file|
      File.read(File.join(ROOT, file)).scan(/\.define<[^;]+?>\(\s*"([^"]+)"\)/).flatten
    end

    assert_includes bound, "edit_loading"
    assert_equal bound.sort, functions.map { _1.name.to_s }.sort, "is a bind_ function missing from apps/signatures?"
  end

  private

  def functions
    _, _, (carmine,) = RBS::Parser.parse_signature(File.read("#{ROOT}/build/sig/native.rbs"))
    carmine.members.first.members
  end

  def assert_signatures(expected)
    written = functions.to_h { [_1.name, _1.overloads.first.method_type.to_s] }

    assert_equal expected, written.slice(*expected.keys)
  end
end
