# frozen_string_literal: true

require_relative "../support"
require_relative "layers"
require_relative "portability"
require_relative "tidy"

module Tools
  # Runs each check on those of the files that it understands.
  class Linter
    IGNORED = %r{\A(build[^/]*|shared|test/fixtures)/}

    # The project's files in or under the paths.
    def self.files(paths)
      folders = Dir.glob(["*/", ".ci/"]).grep_v(IGNORED)
      files = Dir.glob("*") + folders.flat_map { |folder| Dir.glob("**/*", base: folder).map { folder + _1 } }
      files.grep_v(IGNORED).select { |file| File.file?(file) && paths.any? { |path| Tools.inside?(file, path) } }
    end

    def initialize(files, fix:)
      @files = files
      @fix = fix
    end

    # Returns whether every check passed. The quick ones go first.
    def call
      cpp = @files.grep(/\.(cpp|h|hpp|inl)\z/)
      [
        check("clang-format", cpp) { run("clang-format", *(@fix ? %w[-i] : %w[--dry-run -Werror]), "--", *cpp) },
        check("layers", cpp) { cpp.flat_map { |file| Layers.violations(file) + Portability.violations(file) } },
        check("shellcheck", shell_scripts) { |files| run("shellcheck", "--external-sources", "--", *files) },
        check("rubocop", @files.grep(/\.rb\z/)) { |files| rubocop(files) },
        check("rbs", @files.grep(%r{\Asig/.*\.rbs\z})) { rbs },
        check("clang-tidy", cpp.grep(%r{\A(src|test)/})) { |files| clang_tidy(files) }
      ].all?
    end

    private

    def check(name, files)
      return true if files.empty?

      problems = yield(files)
      puts problems, "#{problems.empty? ? "ok  " : "FAIL"} #{name} (#{files.size} file#{"s" if files.size > 1})"
      problems.empty?
    end

    def run(*command)
      run = Tools.run(*command)
      run.problem ? ["#{run.output}#{command.first} #{run.problem}"] : []
    end

    def shell_scripts
      @files.select { |file| file.end_with?(".sh") || File.binread(file, 40)&.match?(/\A#!.*\b(ba)?sh\b/) }
    end

    def rubocop(files)
      run("rubocop", "--force-exclusion", "--format", "clang", *("--autocorrect" if @fix), "--", *files)
    end

    def rbs
      Tools.build("native_rbs")
      run("rbs", "-r", "minitest", "-I", "sig", "-I", "build/sig", "validate")
    end

    def clang_tidy(files)
      Tools.build("build.ninja") # brings compile_commands.json up to date, and compiles nothing
      Tidy.new(ENV.fetch("CARMINE_TIDY_CACHE")).problems(files)
    end
  end
end
