# frozen_string_literal: true

require "support/standalone_case"

class RequiresTest < StandaloneCase
  def setup = write("game.json", { id: "game" })

  def test_a_game_that_requires_what_its_build_lacks_is_not_built
    write "game.json", { id: "game", build_exclude: ["tools"] }
    assert_status 0, carmine("build", game, "out")
    %w[../outside.rb tools/cheats.rb].each { write _1, "" }
    write "vendor/chatty-1.0/lib/chatty.rb", "require 'net/smtp'\ndef debugging = require('debug')"
    write "scripts/door.rb", <<~RUBY
      require_relative "../../outside"
      require_relative "../tools/cheats"
      require "chatty"
      class Door < Behaviour
        def start = require("prism")
        def on_reload = require("./tools/cheats")
      end
    RUBY
    result = carmine("build", game, "out")

    assert_status 1, result
    assert_diagnostic result, "scripts/door.rb:1: error:", "outside the game"
    assert_diagnostic result, "scripts/door.rb:2: error:", "tools/cheats.rb is left out"
    assert_diagnostic result, "scripts/door.rb:5: error:", 'require "prism" would fail', "vendor/"
    assert_diagnostic result, "scripts/door.rb:6: error:", "use require_relative"
    assert_diagnostic result, "vendor/chatty-1.0/lib/chatty.rb:1: error:", "net/smtp"
    assert_diagnostic result, "vendor/chatty-1.0/lib/chatty.rb:2: warning:", "debug"
    assert_equal %w[game.json], files_in("#{folder}/out/data/game"), "the earlier build stays"
  end

  def test_a_built_game_needs_no_prism
    write "scripts/sway.rb", "register_script(:sway) { puts 'swaying' }"
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup = Scene.create(script: "sway", postion: [0, 0, 0])

        def update(_dt)
          File.write(Game.path("scripts/sway.rb"), "\\n", mode: "a")
          p Game.reload_scripts
        end
      end
    RUBY
    assert_status 0, carmine("build", game, "out")
    result = bare("#{folder}/out/game", "--headless", "--frames", 1)

    assert_equal %w[swaying false], result.lines
    assert_diagnostic result, "main_scene.rb:2: warning:", 'did you mean "position"'
    assert_diagnostic result, "scripts/sway.rb: error:", "a built game does not reload scripts"
  end

  def test_what_lies_behind_a_condition_is_only_warned_of
    write "vendor/tiny-1.0/lib/tiny.rb", "require 'tiny/jruby' if RUBY_ENGINE == 'jruby'"
    write "vendor/tiny-1.0/lib/tiny/jruby.rb", "require 'java'"
    write "scripts/door.rb", <<~RUBY
      require "tiny"
      class Door < Behaviour
        def start
          return unless ENV["DEBUG"]

          require "debug"
        end
      end
    RUBY
    result = carmine("build", game, "out")

    assert_status 0, result
    assert_diagnostic result, "vendor/tiny-1.0/lib/tiny/jruby.rb:1: warning:", 'require "java" may fail'
    assert_diagnostic result, "scripts/door.rb:6: warning:", 'require "debug" may fail'
  end

  def test_what_a_build_can_load_or_do_without_passes_and_empty_folders_ship
    write "lib/wörds.rb", "require_relative 'wörds.rb' if false"
    write "extra/own.rb", ""
    write "logs/.gitkeep", ""
    FileUtils.mkdir_p(place("mods/maps"))
    write "scripts/main_scene.rb", <<~RUBY
      require "irb" if ENV["CONSOLE"]
      begin
        require "minitest"
      rescue LoadError
        puts "no minitest"
      end
      require "set"
      require "thread"
      require "bigdecimal"
      require "io/console"
      require "digest/sha2.so"
      require_relative "../lib/wörds"
      $LOAD_PATH << Game.path("extra")
      require "own"
      class MainScene < SceneScript
        def setup = p(%w[logs mods/maps].map { Dir.children(Game.path(_1)) })
      end
    RUBY
    write "game.json", { id: "game", script_budget_ms: 60_000 }
    result = carmine("build", game, "out")

    assert_status 0, result
    assert_equal 1, result.diagnostics.size, result.to_s
    assert_diagnostic result, "scripts/main_scene.rb:1: warning:", 'require "irb" may fail'
    assert_equal ["no minitest", "[[], []]"], bare("#{folder}/out/game", "--headless", "--frames", 1).lines
  end
end
