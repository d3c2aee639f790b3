# Native hooks against the same game under --no-native: what they gain, and what they cost where they cannot help.
require "tmpdir"

def both_ways(rounds: Bench.rounds)
  Bench.alternate(rounds:, native: -> { yield true }, "--no-native": -> { yield false })
end

def cost(figures) = figures[:native] / figures[:"--no-native"]

times = both_ways { |native| Bench.play("workloads", "steer", 10_000, 1, native ? 150 : 60, native:)[:ms] }
Bench.report "Steer", times, unit: "ms", ratio: 1 / cost(times), at_least: 5

# A difference of a few percent needs more rounds to show.
times = both_ways(rounds: Bench.rounds * 3) { |native| Bench.play("workloads", "wander", 10_000, 1, 120, native:)[:ms] }
Bench.report "A hook that cannot compile", times, unit: "ms", ratio: cost(times), at_most: 1.03

times = Bench.alternate(run: -> { Bench.play("entities", "movement") })[:run]
Bench.report "A Ruby system moves 100,000 entities", times,
             unit: "µs", ratio: times[:system] / times[:plain], at_most: 1

# Few objects, so that the time which machine code saves hides little of the compiler's.
pairs = Array.new(Bench.rounds) do
  native, ruby = [true, false].map { Bench.play("workloads", "chaser", 2000, 20, 400, "each", native: _1) }
  { "most added to a frame": native.zip(ruby).map { |with, without| with - without }.max,
    "longest native": native.max, "longest --no-native": ruby.max }
end
Bench.report "Compiling 20 classes", Bench.median(pairs), unit: "ms", at_most: 4

Dir.mktmpdir do |game|
  Dir.mkdir("#{game}/scripts")
  File.write("#{game}/scripts/main_scene.rb", <<~'RUBY')
    class MainScene < SceneScript
      def on_destroy = puts(File.read("/proc/self/status")[/VmHWM:\s*(\d+)/, 1])
    end
  RUBY
  starts = both_ways(rounds: Bench.rounds * 5) do |native|
    command = [Bench::CARMINE, "run", game, "--headless", "--frames", 1, *("--no-native" unless native)]
    kilobytes = nil
    seconds = Bench.time { kilobytes = Bench.run(*command) }
    { time: seconds * 1000, memory: kilobytes / 1024.0 }
  end
  # The two should be equal. The targets allow for what differs between two runs of one program.
  { time: ["ms", 1.02], memory: ["MB", 1.01] }.each do |quantity, (unit, at_most)|
    figures = starts.transform_values { _1[quantity] }
    Bench.report "An empty game's start, #{quantity}", figures, unit:, ratio: cost(figures), at_most:
  end
end
