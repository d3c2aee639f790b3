# Behaviours against Godot's typed GDScript, as the main thread's time for a whole frame.
Bench.need "godot3-server"
Bench.need "love"

carmine = ->(*arguments) { Bench.play("workloads", *arguments)[:ms] }
godot = lambda do |*arguments|
  Bench.run("godot3-server", "--path", File.join(Bench::FOLDER, "peers/godot"), "--fixed-fps", 60,
            env: { "WORKLOAD" => arguments.join(" ") })[:ms]
end
versus = lambda do |label, workload, count, classes, at_least|
  times = Bench.alternate(Carmine: -> { carmine.call(workload, count, classes, 200) },
                          Godot: -> { godot.call(workload, count, classes, 40) })
  (times[:Godot] / times[:Carmine]).tap { |ratio| Bench.report label, times, unit: "ms", ratio:, at_least: }
end

{ 1 => 5, 20 => 4 }.each do |classes, at_least|
  suffix = classes == 1 ? "" : ", #{classes} classes"
  ratios = %w[empty scalar vector logic].map do |workload|
    versus.call("10,000 #{workload}#{suffix}", workload, 10_000, classes, classes == 1 ? 2 : nil)
  end
  Bench.report "Geometric mean#{suffix}", {}, ratio: ratios.reduce(:*)**(1.0 / ratios.size), at_least:
end
versus.call("Spawning and destroying 1,000 a frame", "spawn", 1000, 1, 2)

times = Bench.alternate(Carmine: -> { carmine.call("logic", 10_000, 1, 200) },
                        LuaJIT: -> { Bench.run("love", File.join(Bench::FOLDER, "peers/love_logic"), 10_000, 500) })
Bench.report "10,000 logic, against LuaJIT", times, unit: "ms", ratio: times[:LuaJIT] / times[:Carmine]
