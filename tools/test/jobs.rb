# frozen_string_literal: true

require "json"
require "tmpdir"
require_relative "../support"

module Tools
  # An `excused` one is allowed even where skips are not.
  Skip = Struct.new(:test, :reason, :excused)

  # What one test program did. `failures` names what failed, and `skips` holds a Skip for each test that did not run.
  Outcome = Struct.new(:name, :run, :passed, :failures, :skips)

  # One test program. `path` is where its tests live, and `targets` what must be built first.
  class Job
    attr_reader :name, :path, :targets

    def initialize(name, path, command, targets: [], env: {})
      @name = name
      @path = path
      @command = command
      @targets = targets
      @env = env
    end

    private

    def run(*arguments)
      Tools.run(*@command, *arguments, env: @env, timeout: ENV.fetch("CARMINE_TEST_TIMEOUT", "600").to_i)
    end

    # A program can fail with no failing test to show for it: it crashes, leaks, or finds nothing to run.
    def outcome(run, passed = 0, failures = [], skips = [])
      problem = run.problem || ("ran no tests" if passed == 0 && skips.empty?)
      failures = ["the program #{problem}"] if failures.empty? && problem
      Outcome.new(name, run, passed, failures, skips)
    end
  end

  # Stands for the tests in an optional folder that is not there.
  class AbsentJob < Job
    def initialize(path) = super(path, path, [])

    def call = outcome(Run.new("", nil, 0.0), 0, [], [Skip.new("all of its tests", "the folder is absent", true)])
  end

  # Reads GoogleTest's JSON report.
  class NativeJob < Job
    def call
      Dir.mktmpdir("carmine-test") do |folder|
        report = File.join(folder, "report.json")
        run = run("--gtest_brief=1", "--gtest_output=json:#{report}")
        failed, others = tests_in(report).partition { |test| test.key?("failures") }
        passed, skipped = others.partition { |test| test["result"] == "COMPLETED" }
        outcome(run, passed.size, failed.map { |test| name_of(test) }, skipped.map { |test| skip_of(test) })
      end
    end

    private

    def tests_in(report)
      JSON.parse(File.read(report).scrub).fetch("testsuites").flat_map { |suite| suite.fetch("testsuite") }
    rescue Errno::ENOENT, JSON::ParserError
      []
    end

    def name_of(test) = "#{test["classname"]}.#{test["name"]}"

    # The first line of a skip's message is its place in the source.
    def skip_of(test)
      message = test.dig("skipped", 0, "message")
      Skip.new(name_of(test), message ? message.lines.drop(1).join.strip : "disabled")
    end
  end

  # Reads Minitest's verbose output: the last summary, and the numbered entries that lead up to it.
  class MinitestJob < Job
    SUMMARY = /^(\d+) runs, \d+ assertions, (\d+) failures, (\d+) errors, (\d+) skips/
    ENTRY = /^ *\d+\) (Failure|Error|Skipped):\n(.+?)(?: \[.*\])?:\n(.*)/

    def call
      run = run("-v")
      runs, failures, errors, skips = run.output.scan(SUMMARY).last&.map(&:to_i)
      return outcome(run) unless runs

      skipped, failed = run.output.scan(ENTRY).partition { |kind, _, _| kind == "Skipped" }
      outcome(run, runs - failures - errors - skips,
              exactly(failures + errors, failed).map { |_, test, _| test },
              exactly(skips, skipped).map { |_, test, reason| Skip.new(test, reason) })
    end

    private

    # The summary's counts hold, whatever else the tests printed.
    def exactly(count, entries) = (([[nil, "a test", ""]] * count) + entries).last(count)
  end
end
