# frozen_string_literal: true

require "support/game_case"

class LevelFileTest < GameCase
  def test_a_half_merged_level_stops_the_start_and_is_left_alone
    text = %({\n  "objects": [\n<<<<<<< HEAD\n)
    path = write("scene.json", text)
    result = play
    assert_status 2, result
    assert_diagnostic result, "scene.json:3: error:", "column 1", "merge"
    assert_equal text, File.read(path)
  end

  def test_a_missing_script_and_an_orphan_are_reported_and_dumped
    attachments = [{ id: "a1", ref: "gone", props: { speed: 2 }, note: "mine" }]
    level = { format: 1, base: nil, objects: [{ path: "Box", add: {}, attachments: }, { path: "Lost", name: "x" }] }
    write "scenes/cave.json", level
    write "scripts/cave_scene.rb", "class CaveScene < SceneScript; def setup = print(Scene.dump); end"
    result = play("--scene", "cave")
    assert_status 0, result
    assert_diagnostic result, %r{\Ascenes/cave.json:\d+: error:}, 'no script "gone"'
    assert_diagnostic result, "warning:", 'no object "Lost"'
    assert_equal level, JSON.parse(result.out, symbolize_names: true)
  end

  def test_a_spawned_level_file_follows_changes_to_itself_and_to_what_it_holds
    write_level [{ name: "Old" }], "prefabs/part.glb"
    write_level [{ name: "New" }], "next.glb"
    write "prefabs/kit.json", { format: 1, base: "prefabs/part.glb", objects: [] }
    write "next.json", { format: 1, base: nil, objects: [{ path: "Own", add: {} }] }
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup
          [nil, %w[next.glb prefabs/part.glb], %w[next.json prefabs/kit.json]].each do |change|
            File.rename(*change.map { Game.path(_1) }) if change
            2.times { Scene.spawn("prefabs/kit.json") }
          end
          p %w[Old New Own].map { |name| Scene.objects.count { _1.name == name } }
        end
      end
    RUBY
    assert_equal ["[2, 2, 2]"], play.lines
  end

  def test_what_scripts_build_and_attach_is_not_doubled_when_a_dump_is_opened
    write_level([{ name: "Hive", extras: { script: "hive" } }])
    write "scripts/bees.rb", <<~RUBY
      register_script(:buzz) { warn "buzz" }
      register_script(:hum) { nil }
      register_script(:hive) { use_script(:buzz) && Scene.create("Bee") }
    RUBY
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup = find("Hive").use_script(:hum)
        def start = File.write(Game.path("scene.json"), Scene.dump)
        def update(_dt) = p([Scene.objects.map(&:name), find("Hive").attachments.map(&:ref).sort])
      end
    RUBY
    dumps = Array.new(3) do
      result = play(frames: 1)
      assert_equal [%([["Hive", "Bee"], ["buzz", "hive", "hum"]]\n), "buzz\n"], [result.out, result.err]
      File.read(File.join(game, "scene.json"))
    end
    assert_equal 1, dumps.uniq.size
    assert_includes dumps.first, '"ref": "buzz"'
  end
end
