# frozen_string_literal: true

require "support/standalone_case"

# What git carries must be enough, and nothing may lead back to where it came from.
class CloneTest < StandaloneCase
  ENGINE_FILES = %w[
    .gitignore CMakeLists.txt LICENSE bench bin cmake deploy docs environment.yml examples lib sig src templates test
    tools
  ].freeze

  def setup = (skip "git is not installed" unless installed?("git"))

  def test_a_clone_of_a_game_is_run_tested_edited_and_built
    assert_clean carmine("new", "original")
    clone_and_remove "#{folder}/original", game

    assert_usable CARMINE
  end

  # It compiles little, since every clone shares one compiler cache.
  def test_a_clone_of_the_engine_has_every_command
    Dir.mkdir(original = "#{folder}/original")
    FileUtils.cp_r(ENGINE_FILES.map { File.join(ROOT, _1) }, original)
    clone_and_remove original, engine = "#{folder}/my engine"
    assert_status 0, run_program("#{engine}/bin/build", "programs", timeout: 500)
    assert_status 0, run_program("#{engine}/bin/carmine", "new", game)
    write "test/witness_test.rb", WITNESS

    used = witnessed(assert_usable("#{engine}/bin/carmine"))
    assert(used.any? { _1.start_with?("#{engine}/") })
    assert_empty(used.select { _1.start_with?("#{ROOT}/") })
  end

  private

  def start_program(*command, env: {})
    Program.new(variables.merge(env), *command, chdir: folder).tap { @programs << _1 }
  end

  def run_program(*command, timeout: Program::PATIENCE) = start_program(*command).finish(timeout:)

  def git(*arguments)
    settings = %w[user.name=Maker user.email=maker@example.com].flat_map { ["-c", _1] }
    assert_status 0, bare("git", *settings, *arguments, env: { "PATH" => ENV.fetch("PATH") })
  end

  def clone_and_remove(original, target)
    [%w[init], %w[add --all], %w[commit --message First]].each { git "-C", original, *_1 }
    git "clone", "file://#{original}", target
    FileUtils.rm_rf(original)
  end

  # Gives the result of the game's tests.
  def assert_usable(program)
    assert_status 0, run_program(program, "run", game, "--headless", "--frames", 5, "--strict")
    tested = run_program(program, "test", game).tap { assert_status 0, _1 }
    add_an_empty(program)
    write "scripts/main_scene.rb", "class MainScene < SceneScript\n  def setup = puts(find!('Empty').name)\nend\n"
    assert_status 0, run_program(program, "build", game, "out")
    FileUtils.rm_rf(game)

    assert_equal ["Empty"], bare("#{folder}/out/game", "--headless", "--frames", 5, "--strict").lines
    tested
  end

  def add_an_empty(program)
    editor = start_program(program, "edit", game, "--trust", env: { "DISPLAY" => display, "QT_QPA_PLATFORM" => "xcb" })
    window = editor.wait_for("its window") { try_xdotool("search", "--onlyvisible", "--name", " - Carmine$") }
    xdotool "windowfocus", "--sync", window
    xdotool "key", "alt+a", "Return"
    editor.wait_for("the edit") { xdotool("getwindowname", window).start_with?("main*") }
    xdotool "windowfocus", "--sync", window
    xdotool "key", "ctrl+s"
    editor.wait_for("the saved level") { File.read(place("scene.json")).include?('"Empty"') }
    xdotool "key", "ctrl+q"
    assert_status 0, editor.finish
  end
end
