require "optparse"
require_relative "bench"

available = Dir.glob("*_bench.rb", base: Bench::FOLDER).map { |file| file.delete_suffix("_bench.rb") }
begin
  names = OptionParser.new { |options| options.on("--rounds N", Integer) { Bench.rounds = [_1, 1].max } }.parse(ARGV)
  unknown = names - available
  raise OptionParser::InvalidArgument, "#{unknown.join(", ")} (there are #{available.join(", ")})" if unknown.any?
rescue OptionParser::ParseError => e
  warn "bin/bench: error: #{e.message}"
  exit 2
end

$stdout.sync = true
(names.empty? ? available : names).each do |name|
  puts "", "== #{name}"
  load File.join(Bench::FOLDER, "#{name}_bench.rb"), true
rescue Bench::Unavailable => e
  puts "skipped: #{e.message}"
end
