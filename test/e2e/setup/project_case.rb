# frozen_string_literal: true

require "digest"
require "fileutils"
require "minitest/autorun"
require "open3"
require "rbconfig"
require "tmpdir"

# Runs the real set-up scripts in a small project of the test's own, with its own cache and a PATH of basic commands:
# no package manager, conda or sudo is within their reach.
class ProjectCase < Minitest::Test
  ROOT = File.expand_path("../../..", __dir__)
  COMMANDS = %w[bash cat chmod env flock id mkdir mv nproc readlink rm sed sha256sum sleep touch tr true uname].freeze
  CMAKE_LISTS = <<~CMAKE
    cmake_minimum_required(VERSION 3.28)
    project(small CXX)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
    add_executable(carmine ${sources})
    target_include_directories(carmine PRIVATE src)
  CMAKE
  Result = Struct.new(:out, :err, :status)

  attr_reader :folder, :project

  def setup
    @folder = File.realpath(Dir.mktmpdir("carmine-setup"))
    @project = File.join(folder, "my clone")
    FileUtils.mkdir_p([project, File.join(folder, "path"), cache])
    FileUtils.cp_r(%w[bin tools environment.yml .clang-format .clang-tidy].map { File.join(ROOT, _1) }, project)
    COMMANDS.each { |name| offer(name) or flunk("#{name} is not installed") }
  end

  def teardown = FileUtils.rm_rf(folder)

  private

  def cache = File.join(folder, "cache/carmine")

  def prefix = File.join(cache, "env-#{Digest::SHA256.file(File.join(project, "environment.yml")).hexdigest[0, 12]}")

  # The environment that runs this test stands in for the one that would be installed.
  def use_real_environment = File.symlink(File.dirname(RbConfig.ruby, 2), prefix)

  # Puts one of this machine's commands on the project's PATH.
  def offer(name)
    program = ENV.fetch("PATH").split(":").map { File.join(_1, name) }.find { File.executable?(_1) }
    File.symlink(program, File.join(folder, "path", name)) if program
  end

  def fake(name, script)
    path = File.join(folder, "path", name)
    FileUtils.rm_f(path)
    File.write(path, "#!/bin/sh\n#{script}\n", perm: 0o755)
  end

  def write(path, text)
    path = File.expand_path(path, project)
    FileUtils.mkdir_p(File.dirname(path))
    File.write(path, text)
  end

  def variables = { "PATH" => "#{folder}/path", "HOME" => folder, "XDG_CACHE_HOME" => File.dirname(cache) }

  def script(path, *arguments, env: {}, chdir: folder)
    program = File.expand_path(path, project)
    out, err, status = Open3.capture3(variables.merge(env), [program, program], *arguments,
                                      chdir:, unsetenv_others: true)
    Result.new(out, err, status.exitstatus)
  end

  # Runs a function from one of the shell libraries.
  def shell(library, code, env: {})
    script("#{folder}/path/bash", "-uc", "source tools/environment.sh; source tools/#{library}.sh; #{code}",
           env:, chdir: project)
  end

  def assert_status(status, result) = assert_equal(status, result.status, result.out + result.err)
end
