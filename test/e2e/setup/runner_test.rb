# frozen_string_literal: true

require_relative "project_case"

class RunnerTest < ProjectCase
  def setup
    super
    use_real_environment
    FileUtils.mkdir_p("#{folder}/shared/games")
  end

  def test_totals_every_program_and_names_each_failure_and_skip
    e2e "a", "def test_wrong = assert_equal(1, 2)", "def test_raises = raise", "def test_right = pass"
    e2e "b", "def test_window = skip('needs a display')", "def test_right = pass"
    result = script("bin/test", env: { "RUBYOPT" => "-rmissing" })

    assert_status 1, result
    assert_equal "2 passed, 2 failed, 1 skipped\n", result.out.lines.last
    assert_includes result.out, "  test/e2e/setup/b_test.rb: SmallTest#test_window: needs a display\n"
    assert_includes result.out, "  test/e2e/setup/a_test.rb: SmallTest#test_wrong\n"
    assert_includes result.out, "  test/e2e/setup/a_test.rb: SmallTest#test_raises\n"
    assert_includes result.out, "Expected: 1"
  end

  def test_a_program_that_crashes_quits_early_or_has_no_tests_fails
    e2e "crash", "def test_it = Process.kill(:KILL, Process.pid)"
    e2e "empty"
    e2e "quit", "def test_it = exit!(0)"
    result = script("bin/test")

    assert_status 1, result
    assert_equal "0 passed, 3 failed, 0 skipped\n", result.out.lines.last
    assert_includes result.out, "crash_test.rb: the program crashed with SIGKILL"
    assert_includes result.out, "empty_test.rb: the program ran no tests"
  end

  def test_a_program_that_hangs_is_stopped
    e2e "hang", "def test_it = sleep"
    result = script("bin/test", env: { "CARMINE_TEST_TIMEOUT" => "1" })

    assert_status 1, result
    assert_includes result.out, "hang_test.rb: the program was stopped after 1 s"
  end

  def test_forbidding_skips_excuses_only_the_models_and_only_while_they_are_absent
    e2e "models", "def test_it = skip('../shared/khronos is absent')"
    e2e "window", "def test_it = skip('needs a display')"

    assert_equal [0, "0 passed, 0 failed, 2 skipped"], verdict
    assert_equal [1, "0 passed, 1 failed, 1 skipped"], verdict("--no-skips")
    FileUtils.mkdir_p("#{folder}/shared/khronos")

    assert_equal [1, "0 passed, 2 failed, 0 skipped"], verdict("--no-skips")
  end

  def test_the_shared_games_are_tested_when_they_are_there_and_excused_when_not
    write "CMakeLists.txt", CMAKE_LISTS
    write "src/main.cpp", <<~'CPP'
      #include <cstdio>
      int main(int, char** words) {
          std::printf("%s %s\n3 runs, 3 assertions, 0 failures, 0 errors, 0 skips\n", words[1], words[2]);
      }
    CPP
    write "../shared/games/maze/test/maze_test.rb", ""
    assert_includes script("bin/test", "--verbose").out, "test ../shared/games/maze\n"
    assert_equal [0, "3 passed, 0 failed, 0 skipped"], verdict("shared")

    FileUtils.rm_r("#{folder}/shared")
    assert_equal [0, "0 passed, 0 failed, 1 skipped"], verdict("--no-skips")
    assert_includes script("bin/test").out, "../shared/games: all of its tests: the folder is absent"
  end

  def test_a_path_from_the_callers_folder_chooses_the_tests
    e2e "a", "def test_it = pass"
    e2e "b", "def test_it = flunk"

    assert_equal [0, "1 passed, 0 failed, 0 skipped"], verdict("my clone/test/e2e/setup/a_test.rb")
    assert_equal [1, "1 passed, 1 failed, 0 skipped"], verdict("my clone/test", "e2e")
    ["nativ", "native", "my clone/bin", "cache"].each { |name| assert_status 2, script("bin/test", name) }
  end

  def test_reads_googletest_and_fails_a_program_that_ends_badly_after_passing
    write "CMakeLists.txt", <<~CMAKE
      cmake_minimum_required(VERSION 3.28)
      project(small CXX)
      find_package(GTest REQUIRED CONFIG)
      add_executable(core_test test/native/core/small_test.cpp)
      target_link_libraries(core_test GTest::gtest_main)
      set_target_properties(core_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)
    CMAKE
    write "test/native/core/small_test.cpp", <<~CPP
      #include <gtest/gtest.h>
      TEST(Small, Judged) { if (getenv("LEAK")) atexit([] { _exit(23); }); else FAIL(); }
      TEST(Small, Passes) {}
      TEST(Small, Skips) { GTEST_SKIP() << "needs a display"; }
      TEST(Small, DISABLED_Forgotten) {}
    CPP
    failing, leaking = [{}, { "LEAK" => "1" }].map { |env| script("bin/test", "native", env:).out }

    assert_equal "1 passed, 1 failed, 2 skipped\n", failing.lines.last
    assert_includes failing, "  test/native/core: Small.Judged\n"
    assert_includes failing, "Small.Skips: needs a display\n"
    assert_includes failing, "Small.DISABLED_Forgotten: disabled\n"
    assert_equal "2 passed, 1 failed, 2 skipped\n", leaking.lines.last
    assert_includes leaking, "the program exited with status 23"
  end

  private

  def e2e(name, *tests)
    write "test/e2e/setup/#{name}_test.rb", ["class SmallTest < Minitest::Test", *tests, "end"].join("\n")
  end

  def verdict(*arguments) = script("bin/test", *arguments).then { [_1.status, _1.out.lines.last&.chomp] }
end
