# frozen_string_literal: true

# The body of bin/test, which documents the arguments.

require_relative "report"
require_relative "suites"

Tools.main do |caller_folder|
  report = Tools::Report.new(verbose: ARGV.delete("--verbose"), allow_skips: !ARGV.delete("--no-skips"))
  jobs = ARGV.empty? ? Tools::Suites.default : ARGV.flat_map { |name| Tools::Suites.find(name, caller_folder) }
  raise Tools::SetupError, "found no tests" if jobs.empty?

  jobs.flat_map(&:targets).uniq.group_by(&:first).each do |folder, targets|
    Tools.build(*("--sanitize" if folder == "build-sanitize"), *targets.map(&:last))
  end
  Tools.parallel_map(jobs.uniq(&:name)) { |job| report.add(job.call) }
  report.finish
end
