# frozen_string_literal: true

require_relative "project_case"

class BuildTest < ProjectCase
  def setup
    super
    use_real_environment
    write "CMakeLists.txt", CMAKE_LISTS
    write "src/status.h", "#define STATUS 7\n"
    write "src/main.cpp", <<~CPP
      #include <stdio.h>
      #include <unistd.h>
      #include "status.h"
      int main(int count, char** arguments) {
          puts(getcwd(nullptr, 0));
          for (int i = 1; i < count; ++i) puts(arguments[i]);
          return STATUS;
      }
    CPP
  end

  def test_builds_with_progress_then_runs_silently_through_a_link_in_the_callers_folder
    File.symlink("my clone/bin/carmine", "#{folder}/link")
    first = script("#{folder}/link", "run", "my game", "*", env: { "CXXFLAGS" => "-fnonsense", "CXX" => "false" })

    assert_status 7, first
    assert_equal "#{folder}\nrun\nmy game\n*\n", first.out
    assert_includes first.err, "Building CXX object"
    assert_equal ["#{folder}\n--help\n", "", 7], script("#{folder}/link", "--help").to_a
  end

  def test_a_second_clone_compiles_nothing_anew_and_still_notices_edits
    FileUtils.cp_r(project, "#{folder}/second")
    assert_status 0, script("bin/build")
    assert_status 7, script("#{folder}/second/bin/carmine")
    statistics = script("#{prefix}/bin/ccache", "--dir", "#{cache}/ccache", "--print-stats").out

    assert_match(/^cache_miss\t1$/, statistics)
    assert_match(/^direct_cache_hit\t1$/, statistics)
    write "#{folder}/second/src/status.h", "#define STATUS 8\n"

    assert_status 8, script("#{folder}/second/bin/carmine")
  end

  def test_a_moved_clone_builds_from_its_new_place
    assert_status 0, script("bin/build")
    File.rename(project, "#{folder}/moved")
    write "#{folder}/moved/src/status.h", "#define STATUS 8\n"

    assert_status 8, script("#{folder}/moved/bin/carmine")
  end

  def test_two_first_runs_at_once_build_once
    results = Array.new(2) { Thread.new { script("bin/carmine") } }.map(&:value)

    assert_equal [7, 7], results.map(&:status)
    assert_equal 1, results.map(&:err).join.scan("Linking").size
  end

  def test_a_failed_build_shows_the_error_and_does_not_run_the_old_program
    assert_status 0, script("bin/build")
    write "src/added.cpp", "#error not finished\n"
    result = script("bin/carmine")

    assert_status 2, result
    assert_match(/added\.cpp.*not finished.*the build failed/m, result.err)
    assert_empty result.out
  end

  def test_configuring_the_engine_again_changes_no_command_and_so_rebuilds_nothing
    FileUtils.cp_r(%w[CMakeLists.txt cmake src lib bench test].map { File.join(ROOT, _1) }, project)
    %w[basename dirname].each { offer(_1) } # for pkg-config
    first, second = Array.new(2) do
      FileUtils.touch("#{project}/CMakeLists.txt")
      assert_status 0, script("bin/build", "help")
      File.readlines("#{project}/build/compile_commands.json")
    end

    assert_empty (second - first).first(1)
  end

  def test_a_failed_configuration_shows_the_error
    write "CMakeLists.txt", "cmake_minimum_required(VERSION 3.28)\nmessage(FATAL_ERROR unfinished)\n"
    result = script("bin/build")

    assert_status 2, result
    assert_match(/unfinished.*could not configure/m, result.err)
  end
end
