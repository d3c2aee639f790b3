# One server with 32 rooms of 4 players, all on this machine, read through its own /metrics.
require "net/http"
require "timeout"
require "tmpdir"

ROOMS = 32
PLAYERS = 4
SECONDS = 10

Bench.build("carmine-server")
Bench.build("crowd")

def running(program, *arguments)
  IO.popen([File.join(Bench::ROOT, "build/bin", program), *arguments.map(&:to_s)]) do |output|
    yield output
  ensure
    Process.kill("INT", output.pid)
    output.read
  end
end

def await(output, pattern)
  found = Timeout.timeout(60) { output.each_line.lazy.filter_map { _1[pattern, 1] }.first }
  found || raise("the program ended without printing #{pattern.inspect}")
end

def cpu_seconds(pid) = Dir.glob("/proc/#{pid}/task/*/schedstat").sum { File.read(_1).to_i } / 1e9

def sample(status_port, server)
  lines = Net::HTTP.new("127.0.0.1", status_port, nil).get("/metrics").body.lines.grep(/\Acarmine_/)
  rooms = File.read("/proc/#{server}/task/#{server}/children").split
  lines.to_h { |line| line.rpartition(" ").then { |name, _, value| [name, Float(value)] } }
       .merge("time" => Process.clock_gettime(Process::CLOCK_MONOTONIC), "supervisor" => cpu_seconds(server),
              "rooms" => rooms.sum { cpu_seconds(_1) })
end

def values(figures, pattern) = figures.select { |name, _| name.match?(pattern) }.values

# The bound of the bucket that this share of all frames falls within, in milliseconds.
def frame_bound(change, share)
  bounds = change.keys.filter_map { _1[/le="([\d.e-]+)"/, 1] }.uniq
  frames = values(change, /frame_seconds_count/).sum
  bound = bounds.find { |text| values(change, /le="#{text}"/).sum >= share * frames }
  bound ? Float(bound) * 1000 : Float::INFINITY
end

before, after, beats = Dir.mktmpdir do |saves|
  options = ["--bind", "127.0.0.1", "--port", 0, "--status-port", 0, "--save-dir", saves]
  running("carmine-server", Bench.game("rooms"), *options) do |server|
    status_port = Integer(await(server, /^status at .*:(\d+)/))
    running("crowd", await(server, /^listening on .*:(\d+)/), ROOMS, PLAYERS) do |crowd|
      await(crowd, /(playing)/)
      [2, SECONDS].map { |seconds| sleep(seconds) && sample(status_port, server.pid) } <<
        crowd.readpartial(65_536).scan(/at (\S+)$/).flatten.map(&:to_f)
    end
  end
end
raise "players were lost" unless after["carmine_players"] == ROOMS * PLAYERS
raise "the rooms reported errors" unless values(after, /errors_total/).sum.zero?

change = after.to_h { |name, value| [name, value - before.fetch(name)] }
rates = ->(pattern) { values(change, pattern).map { _1 / change["time"] } }
steps = rates.call(/steps_total/)
frames = rates.call(/frame_seconds_count/)
memory = values(after, /memory_bytes/).map { _1 / 1024 / 1024 }

Bench.report "Steps a second, #{ROOMS} rooms of #{PLAYERS}", { slowest: steps.min, median: Bench.median(steps) },
             at_least: 59.5
Bench.report "Frames a second (a late one is several steps)", { slowest: frames.min, median: Bench.median(frames) }
Bench.report "The players' frames a second", { mean: 60 * (beats.size - 1) / (beats.last - beats.first) }
Bench.report "A frame takes at most", { median: frame_bound(change, 0.5), p99: frame_bound(change, 0.99) }, unit: "ms"
Bench.report "CPU time of a room's step", { mean: 1000 * change["rooms"] / change["time"] / steps.sum }, unit: "ms"
Bench.report "Cores used", change.slice("rooms", "supervisor").transform_values { _1 / change["time"] }
Bench.report "A room's own memory", { median: Bench.median(memory), most: memory.max }, unit: "MB"
