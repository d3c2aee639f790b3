# frozen_string_literal: true

require "support/game_case"

class InspectTest < GameCase
  KHRONOS = File.expand_path("../shared/khronos", ROOT)

  def test_it_prints_only_json_and_plays_nothing
    write_level([{ name: "House", translation: [1, 0, 0], children: [1] },
                 { mesh: 0, translation: [0, 2, 0], extras: { script: "door.rb; gone", speed: "3" } }])
    write "scene.json", { objects: [{ path: "House/#1", attachments: [{ id: "b", ref: "bob", props: { x: 1 } }] }] }
    write "scripts/door.rb", <<~RUBY
      puts "loading"
      STDOUT.syswrite "raw\\n"
      class Door < Behaviour
        field :speed, default: 1.5, min: 0
        requires :mesh
        tool
        def initialize = warn("played")
      end
    RUBY
    write "scripts/extras.rb", "register_script(:bob, [{ key: :height, default: 2 }]) { warn 'played' }"
    write "scripts/main_scene.rb", "class MainScene < SceneScript; def setup = warn('played'); end"
    result = carmine("inspect", game)
    assert_status 0, result
    refute_includes result.err, "played"
    assert_equal expected_level, JSON.parse(result.out, symbolize_names: true)
  end

  def test_it_gives_all_that_a_form_needs_of_each_field
    write "scripts/turret.rb", <<~RUBY
      register_script :turret, tool: true, fields: [
        { key: :reach, default: 5, label: "Sight", min: 0, max: 9, step: 0.5 },
        { key: :fire, type: :key, default: " " },
        { key: :mood, default: "calm", options: [{ label: "Calm", value: "calm" }] }
      ] do
      end
    RUBY
    write_level [{ name: "Tower" }]
    scripts = JSON.parse(carmine("inspect", game).out, symbolize_names: true)[:scripts]

    assert_equal [{ key: "reach", type: "number", default: 5, label: "Sight", min: 0, max: 9, step: 0.5 },
                  { key: "fire", type: "key", default: " ", label: "fire" },
                  { key: "mood", type: "select", default: "calm", label: "mood",
                    options: [{ label: "Calm", value: "calm" }] }],
                 scripts.find { |script| script[:name] == "turret" }[:fields]
  end

  def test_scene_chooses_a_level
    write "scenes/cave.json", { objects: [{ path: "Rock", add: { shape: "cube" } }] }
    assert_equal 12, inspect_level(game, "--scene", "cave")["triangles"]
    result = carmine("inspect", game, "--scene", "cove")
    assert_status 2, result
    assert_diagnostic result, 'did you mean "cave"'
    assert_empty result.out
  end

  def test_a_lone_model_runs_no_script_and_ignores_a_level_file_beside_it
    model = write_level([{ name: "Door", extras: { script: "door" } }])
    write "scene.json", "broken"
    write "scripts/door.rb", "raise 'loaded'"
    assert_clean carmine("inspect", model)
    assert inspect_level(model).dig("objects", 0, "attachments", 0, "missing")
  end

  def test_blenders_exports = assert_models(File.join(FIXTURES, "blender"))

  def test_the_khronos_samples
    skip "the sample models in ../shared/khronos are absent" unless File.exist?(File.join(KHRONOS, "expected.json"))
    assert_models KHRONOS
  end

  private

  def inspect_level(*arguments) = JSON.parse(carmine("inspect", *arguments).tap { assert_status 0, _1 }.out)

  def assert_models(folder)
    JSON.load_file(File.join(folder, "expected.json")).each do |file, expected|
      level = inspect_level(File.join(folder, file))
      assert_equal expected["triangles"], level["triangles"], file
      assert_equal expected["world"].map { _1["name"] }, level["objects"].map { _1["name"] }, file
      assert_equal expected["world"].size, level["objects"].map { _1["path"] }.uniq.size, file
      positions = [expected["world"], level["objects"]].map { |objects| objects.flat_map { _1["position"] } }
      positions.transpose.each { |wanted, found| assert_in_delta wanted, found, 1e-3, file }
    end
  end

  def expected_level
    attachments = [{ id: "door.rb", ref: "door", props: { speed: 3.0 }, missing: false },
                   { id: "gone", ref: "gone", props: {}, missing: true },
                   { id: "b", ref: "bob", props: { height: 2, x: 1 }, missing: false }]
    { objects: [{ name: "House", path: "House", position: [1.0, 0.0, 0.0], props: {}, attachments: [] },
                { name: nil, path: "House/#1", position: [1.0, 2.0, 0.0],
                  props: { script: "door.rb; gone", speed: "3" }, attachments: }],
      scripts: [{ name: "bob", fields: [{ key: "height", type: "number", default: 2, label: "height" }], requires: [],
                  tool: false },
                { name: "door", fields: [{ key: "speed", type: "number", default: 1.5, label: "speed", min: 0 }],
                  requires: ["mesh"], tool: true }],
      triangles: 12 }
  end
end
