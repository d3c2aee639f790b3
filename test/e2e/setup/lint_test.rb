# frozen_string_literal: true

require_relative "project_case"

class LintTest < ProjectCase
  def setup
    super
    use_real_environment
    write "CMakeLists.txt", <<~CMAKE
      #{CMAKE_LISTS}
      add_custom_target(native_rbs ${CMAKE_COMMAND} -E copy_directory ${CMAKE_SOURCE_DIR}/bound sig VERBATIM)
    CMAKE
    write "bound/native.rbs", "module Native\nend\n"
    write "src/core/inner.h", "int answer();\n"
    write "src/core/outer.h", "#include \"core/inner.h\"\n"
    write "src/apps/main.cpp", "#include \"core/outer.h\"\n"
  end

  def test_clones_share_verdicts_until_a_header_or_the_configuration_changes
    FileUtils.cp_r(project, "#{folder}/second")
    assert_includes lint(0, "src"), "clang-tidy: 1 to check"
    @project = "#{folder}/second"
    refute_includes lint(0, "src"), "to check"

    write "src/core/inner.h", "int BadName();\n"
    2.times { assert_includes lint(1, "src/apps/main.cpp"), "invalid case style for function 'BadName'" }
    assert_includes lint(1, "src/core/inner.h"), "'BadName'"

    write "src/core/inner.h", "int answer();\n"
    write ".clang-tidy", "#{File.read("#{project}/.clang-tidy")}# edited\n"
    assert_includes lint(0, "src"), "clang-tidy: 1 to check"
  end

  def test_a_layer_includes_only_those_above_it
    write "src/audio/mixer.h", "#include \"core/inner.h\"\n"
    write "src/os/network.cpp", "#include <net/if.h>\n"
    write "src/physics/body.h", "#include \"audio/mixer.h\"\n"
    write "src/core/cheat.h", "\n#include \"../physics/body.h\"\n"
    write "src/runtime/frame.h", "#include \"audio/mixer.h\"\n#include \"physics/body.h\"\n"
    write "src/extras/odd.h", "\n"

    assert_equal ["src/core/cheat.h:2: error: src/core/ may not include src/physics/",
                  "src/extras/odd.h: error: src/extras/ is not a layer: add it to tools/lint/layers.rb",
                  "src/physics/body.h:1: error: src/physics/ may not include src/audio/"],
                 lint(1, "src").lines(chomp: true).grep(/error/)
  end

  def test_only_the_sources_of_os_and_the_server_include_the_systems_headers
    headers = "#include <sys/epoll.h>\n\n#include <csignal>\n#include <glm/glm.hpp>\n#include <vector>\n\n" \
              "#include \"core/inner.h\"\n#include \"unistd.h\"\n"
    %w[os/poller.cpp os/poller.h apps/server/poller.h net/poller.cpp].each { write "src/#{_1}", headers }

    assert_equal %w[net/poller.cpp os/poller.h].product(["1 <sys/epoll.h>", "3 <csignal>", "8 <unistd.h>"]),
                 unportable(/is not portable/)
  end

  def test_no_posix_call_or_path_comes_in_through_a_standard_header
    write "src/core/log.h", "void write(const char* text);\n"
    write "src/core/log.cpp", <<~CPP
      #include "core/log.h"
      void log(std::FILE* file, Log& other) {
          write("setenv(1)"); // fileno(file)
          other.close(std::getenv("A"), Log::link(), fputs("", file));
          setenv("A", "B", 1);
          ::write(fileno(file), "", 0);
          if (ssize_t size = close(STDIN_FILENO)) std::ifstream("/proc/self/exe");
      }
    CPP

    assert_equal ["5 setenv", "6 fileno", "6 write", '7 "/proc/self/exe"', "7 STDIN_FILENO", "7 close", "7 ssize_t"],
                 unportable(/is not standard|is a path/).map(&:last)
  end

  def test_formatting_fails_until_fixed
    write "src/core/inner.h", "int   *answer( );\n"
    assert_includes lint(1, "src"), "FAIL clang-format"
    lint(0, "src", "--fix")

    assert_equal "int* answer();\n", File.read("#{project}/src/core/inner.h")
  end

  def test_checks_shell_scripts_and_signatures
    write "bin/sloppy", "#!/bin/sh\nrm $1\n"
    write "sig/thing.rbs", "class Thing\n  def part: () -> Missing\nend\n"

    assert_match(/SC2086.*FAIL shellcheck/m, lint(1, "bin/sloppy"))
    assert_match(/Missing.*FAIL rbs/m, lint(1, "sig"))
  end

  def test_checks_the_signatures_that_the_build_writes
    write "sig/thing.rbs", "class Thing\nend\n"
    write "bound/native.rbs", "module Native\n  def self.thing: () -> Thing\nend\n"
    lint(0, "sig")

    write "bound/native.rbs", "module Native\n  def self.thing: () -> Missing\nend\n"
    assert_match(/Missing.*FAIL rbs/m, lint(1, "sig"))
  end

  def test_a_missing_checker_is_a_failure
    assert_match(/rubocop could not start.*FAIL rubocop/m, lint(1, "tools/support.rb"))
  end

  private

  # The file of each such finding, and its line with what was found there.
  def unportable(kind)
    found = lint(1, "src").scan(%r{^src/(\S+):(\d+): error: (\S+) #{kind}})
    found.map { |file, line, name| [file, "#{line} #{name}"] }.sort
  end

  def lint(status, *arguments)
    script("bin/lint", *arguments, chdir: project).tap { |result| assert_status(status, result) }.out
  end
end
