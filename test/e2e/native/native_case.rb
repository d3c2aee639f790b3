# frozen_string_literal: true

require "support/game_case"

# Plays a game with and without machine code.
class NativeCase < GameCase
  HURRY = "Carmine.const_get(:Jit).hurry"

  # Enough behaviours of a class, and entities in a walk, to be compiled.
  CROWD = 60
  SWARM = 220

  private

  # A level with a crowd of Subject, whose `body` begins on line 2. `scene` goes into the scene script.
  def crowd(body, scene: "", budget: 60_000)
    write "game.json", { script_budget_ms: budget }
    write "scripts/subject.rb", "class Subject < Behaviour\n#{body}\nend\n"
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup
          #{HURRY}
          $crowd = Array.new(#{CROWD}) { Scene.create.add_component(Subject) }
          prepare if respond_to?(:prepare)
        end
        #{scene}
      end
    RUBY
  end

  # Gives the Result of the native run, whose output and reports were those of the other.
  def play_both(*arguments, frames:, **options)
    native, ruby = ["--profile", "--no-native"].map { play(_1, "--seed", 1, *arguments, frames:, **options) }
    [ruby, native].each { assert_equal 0, _1.status, "#{_1.signal} #{_1.err}" }
    refute_includes native.err, "the compiler failed"
    assert_same_lines ruby.lines, native.lines
    assert_same_lines reports(ruby), reports(native)
    native
  end

  def assert_same_lines(expected, actual)
    index = (0...[expected.size, actual.size].max).find { expected[_1] != actual[_1] }
    assert_nil index, -> { "Ruby:   #{expected[index]}\nnative: #{actual[index]}\n#{explain(expected[index])}" }
  end

  # More about a line that differs.
  def explain(_line) = ""

  def reports(result) = result.err.split(/^Profile of /).first.to_s.gsub(/after \d+ ms/, "late").lines(chomp: true)

  # What the profile says of each hook, by names such as "Mover#update".
  def notes(result) = result.err.scan(/^  (\S+#\w+) .*\n    (\S.*)$/).to_h

  def assert_native(result, hook = "Subject#update") = assert_match(/\Anative/, notes(result)[hook], result.err)
end
