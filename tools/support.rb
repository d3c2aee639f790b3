# frozen_string_literal: true

require "etc"
require "tempfile"

# What bin/test and bin/lint share.
module Tools
  ROOT = File.expand_path("..", __dir__)

  # A mistake on the command line, or a step without which nothing can run.
  class SetupError < StandardError; end

  # A finished program. `problem` is nil, or says how it ended badly.
  Run = Struct.new(:output, :problem, :seconds)

  module_function

  # Runs the block in the project's folder, and exits with 0 if it is true, 1 if not, and 2 if it cannot run.
  def main
    $stdout.sync = true
    caller_folder = Dir.pwd
    Dir.chdir(ROOT)
    exit yield(caller_folder)
  rescue SetupError => e
    warn "carmine: error: #{e.message}"
    exit 2
  rescue Interrupt
    exit 130
  end

  # A path from the command line, relative to the project: "." for the project itself.
  def project_path(argument, caller_folder)
    path = File.realpath(argument, caller_folder)
    raise SetupError, "#{argument} is outside the project" unless inside?(path, ROOT)

    path == ROOT ? "." : path.delete_prefix("#{ROOT}/")
  rescue SystemCallError
    raise SetupError, "there is no file or folder '#{argument}' (see --help)"
  end

  def inside?(path, folder) = folder == "." || "#{path}/".start_with?("#{folder}/")

  def build(*arguments)
    system([File.join(ROOT, "bin/build"), "build"], *arguments) or exit 2
  end

  # Maps the items on every core.
  def parallel_map(items)
    queue = Queue.new(items.each_with_index.to_a).close
    results = []
    workers = Array.new(jobs) do
      Thread.new do
        while (job = queue.pop)
          results[job.last] = yield(job.first)
        end
      end
    end
    workers.each(&:join)
    results
  end

  def jobs = [ENV.fetch("CARMINE_JOBS", Etc.nprocessors).to_i, 1].max

  # Runs a program in a process group of its own, so that nothing it starts outlives it.
  def run(*command, env: {}, timeout: nil)
    started = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    Tempfile.create("carmine-output") do |log|
      pid = Process.spawn(env, *command, in: File::NULL, %i[out err] => log, pgroup: true)
      problem = wait_for(pid, timeout)
      output = File.read(log.path, encoding: Encoding::UTF_8).scrub
      Run.new(output, problem, Process.clock_gettime(Process::CLOCK_MONOTONIC) - started)
    end
  rescue SystemCallError => e
    Run.new("", "could not start: #{e.message}", 0.0)
  end

  def wait_for(pid, timeout)
    status = Process.detach(pid).join(timeout)&.value
    return "was stopped after #{timeout} s" unless status
    return "crashed with SIG#{Signal.signame(status.termsig)}" if status.signaled?

    "exited with status #{status.exitstatus}" unless status.success?
  ensure
    end_group(pid, gently: !status)
  end

  # A program that is still running gets a moment to clean up after itself.
  def end_group(pid, gently:)
    Process.kill(:TERM, -pid)
    sleep 0.5 if gently
    Process.kill(:KILL, -pid)
  rescue Errno::ESRCH
    nil
  end
end
