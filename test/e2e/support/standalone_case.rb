# frozen_string_literal: true

require_relative "window_case"

# For programs that must run with nothing from the checkout or the build environment.
class StandaloneCase < WindowCase
  ENVIRONMENT = File.realpath(RbConfig::TOPDIR)
  # Prints each file that the game has loaded or mapped.
  WITNESS = <<~'RUBY'
    at_exit do
      mapped = File.readlines("/proc/self/maps", chomp: true).filter_map { _1[%r{ (/.*)}, 1] }
      (mapped + $LOADED_FEATURES + $LOAD_PATH).uniq.each { puts "uses #{_1}" }
    end
  RUBY

  private

  # Starts a program with only the variables that keep it from the user's own data and speakers.
  def start_bare(program, *arguments, env: {}, chdir: folder)
    Program.new(variables.merge(env), program, *arguments, chdir:, unsetenv_others: true).tap { @programs << _1 }
  end

  def bare(...) = start_bare(...).finish

  def witnessed(result) = result.lines.filter_map { _1[/\Auses (.*)/, 1] }

  def mapped_by(program) = File.read("/proc/#{program.pid}/maps").scan(%r{ (/.*)$}).flatten.uniq

  def assert_self_contained(home, used)
    assert_includes used.map { File.dirname(_1) if _1.include?("libruby") }, File.join(home, "lib")
    assert_empty(used.select { _1.start_with?("#{ROOT}/", "#{ENVIRONMENT}/") })
    # Nothing can look there for its settings either.
    assert_empty(files_in(home).select { File.binread(File.join(home, _1)).include?(ENVIRONMENT.b) })
  end

  def files_in(path) = Dir.glob("**/*", File::FNM_DOTMATCH, base: path).reject { File.directory?(File.join(path, _1)) }
end
