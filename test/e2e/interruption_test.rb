# frozen_string_literal: true

require "support/game_case"

# Stops a loop of engine methods at hundreds of arbitrary moments, and checks after each that none was cut halfway.
class InterruptionTest < GameCase
  STOPS = 200

  def test_the_world_stays_whole
    write "game.json", { script_budget_ms: 40 }
    write "scripts/part.rb", <<~RUBY
      class Part < Behaviour
        attr_reader :started

        def start = @started = true
      end
    RUBY
    # It sleeps through most of its budget, to keep the test short.
    write "scripts/churn.rb", <<~RUBY
      class Churn < Behaviour
        def update(dt)
          return unless Time.frame == prop(:frame)

          sleep 0.039
          loop do
            crate = Scene.spawn("Crate", position: [rand * 1000, 0, 0])
            crate.get_component(Part).after(rand) { nil }
            crate.destroy
          end
        end
      end
    RUBY
    # The reload clears the record of stops, which would otherwise cut the budget and then refuse the calls.
    write "scripts/audit.rb", <<~RUBY
      class Audit < Behaviour
        def late_update(dt)
          return unless Time.frame == prop(:frame)

          crates = find_all(:crate)
          whole = crates.last(3).all? { |crate| whole?(crate) } && find_all(:lid).size == crates.size
          puts whole ? "whole" : "broken"
          crates.last&.destroy
          Game.reload_scripts
        end

        def whole?(crate)
          parts = [crate, *crate.children].map { |object| object.get_component(Part) }
          parts.size == 2 && crate.rigidbody && parts.all? { |part| part && (part.started || !part.enabled?) }
        end
      end
    RUBY
    write_level [{ name: "Crate", children: [1], extras: { prefab: 1, body: "dynamic", tag: "crate", script: "part" } },
                 { name: "Lid", extras: { tag: "lid", script: "part" } },
                 *(1..STOPS).map { |frame| { name: "N#{frame}", extras: { script: "churn, audit", frame: } } }]
    result = play(frames: STOPS)

    assert_equal ["whole"], result.lines.uniq
    assert_operator result.lines.size, :>, STOPS / 2, "on a busy machine an audit may overrun, but not most"
    assert_empty result.diagnostics.grep_v(/ScriptTimeout/)
    assert_operator result.diagnostics.grep(/Churn#update/).size, :>=, STOPS
    refute_empty result.diagnostics.grep(/in Scene.spawn/), "no stop fell inside the engine"
  end
end
