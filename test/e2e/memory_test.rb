# frozen_string_literal: true

require "support/game_case"

class MemoryTest < GameCase
  # Far less than a leak of a few bytes for each object would come to.
  ALLOWED_KILOBYTES = 8000

  def setup
    write "scripts/memory.rb", <<~RUBY
      module Memory
        def self.report
          GC.start
          puts File.read("/proc/self/status")[/VmRSS:\\s*(\\d+)/, 1]
        end
      end
    RUBY
    write "scripts/spark.rb", <<~RUBY
      class Spark < Behaviour
        SIGNAL = GameSignal.new

        def start
          after(1000) { nil }
          use_signal(SIGNAL) { nil }
        end

        def update(dt) = destroy
      end
    RUBY
  end

  def test_a_million_spawns_and_destroys
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup = Scene.create("Spark", shape: :cube, prefab: true, script: "spark")

        def update(dt)
          1000.times { |index| Scene.spawn("Spark", name: "Spark \#{Time.frame} \#{index}") }
          Memory.report if [200, 1200].include?(Time.frame)
        end
      end
    RUBY

    assert_flat play(frames: 1200)
  end

  def test_a_thousand_level_switches
    write_level(Array.new(200) do |index|
      { name: "Box #{index}", mesh: 0, translation: [index * 2, 0, 0], extras: { script: "spark", body: "dynamic" } }
    end)
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def update(dt)
          Game.load_scene("main")
          Memory.report if [200, 1200].include?(Time.frame)
        end
      end
    RUBY

    assert_flat play(frames: 1200)
  end

  private

  def assert_flat(result)
    assert_clean result
    before, after = result.lines.map(&:to_i)

    assert_operator after - before, :<, ALLOWED_KILOBYTES
  end
end
