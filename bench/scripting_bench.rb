# Behaviours against Godot's typed GDScript and against LuaJIT, as the main thread's time for a whole frame.
Bench.need "godot3-server"
Bench.need "love"

COUNT = 10_000

def carmine(*arguments, native: true) = -> { Bench.play("workloads", *arguments, native:)[:ms] }
def luajit(workload) = -> { Bench.run("love", File.join(Bench::FOLDER, "peers/luajit"), workload, COUNT, 1000) }

def godot(*arguments)
  lambda do
    Bench.run("godot3-server", "--path", File.join(Bench::FOLDER, "peers/godot"), "--fixed-fps", 60,
              env: { "WORKLOAD" => arguments.join(" ") })[:ms]
  end
end

def geometric_mean(ratios) = ratios.reduce(:*)**(1.0 / ratios.size)

def against_godot(label, times, at_least: nil)
  ratio = times[:Godot] / times[:Carmine]
  Bench.report "#{label}, against Godot", times.except(:LuaJIT), unit: "ms", ratio:, at_least: at_least
  ratio
end

runs = %w[scalar vector logic chaser].to_h do |workload|
  contenders = { Carmine: carmine(workload, COUNT, 1, 1000), LuaJIT: luajit(workload) }
  unless workload == "chaser"
    contenders.update("--no-native": carmine(workload, COUNT, 1, 60, native: false),
                      Godot: godot(workload, COUNT, 1, 30))
  end
  [workload, Bench.alternate(**contenders)]
end
runs.except("chaser").each { |workload, times| against_godot(workload.capitalize, times, at_least: 20) }

ratios = %w[empty scalar vector logic].map do |workload|
  times = Bench.alternate(Carmine: carmine(workload, COUNT, 20, 1000), Godot: godot(workload, COUNT, 20, 30))
  against_godot("#{workload.capitalize} in 20 classes", times)
end
Bench.report "Geometric mean in 20 classes, against Godot", {}, ratio: geometric_mean(ratios), at_least: 15

times = Bench.alternate(Carmine: carmine("spawn", 1000, 1, 60), Godot: godot("spawn", 1000, 1, 30))
against_godot("Spawning and destroying", times, at_least: 2)

costs = runs.map do |workload, figures|
  (figures[:Carmine] / figures[:LuaJIT]).tap do |ratio|
    Bench.report "#{workload.capitalize}, against LuaJIT", figures.slice(:Carmine, :LuaJIT),
                 unit: "ms", ratio:, at_most: (1 if workload == "logic")
  end
end
Bench.report "Geometric mean, against LuaJIT", {}, ratio: geometric_mean(costs), at_most: 1.5
