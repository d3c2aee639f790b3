# 1,000 boxes that settle into 100 towers: the engine's whole frame against a step of Jolt alone.
Bench.build("bare_jolt")
Bench.need("taskset", "util-linux")

first_core = File.read("/proc/self/status")[/^Cpus_allowed_list:\s*(\d+)/, 1]
{ "every core" => [], "one core" => ["taskset", "-c", first_core] }.each do |cores, prefix|
  runs = Bench.alternate(
    carmine: -> { Bench.run(*prefix, Bench::CARMINE, "run", Bench.game("stacks"), "--headless", "--strict") },
    jolt: -> { Bench.run(*prefix, File.join(Bench::ROOT, "build/bin/bare_jolt")) }
  )
  raise "boxes fell asleep, so the two did not do the same work: #{runs}" if runs.values.any? { _1[:awake] < 950 }

  times = runs.transform_values { _1[:ms] }
  Bench.report "1,000 stacked boxes, #{cores}", times, unit: "ms", ratio: times[:carmine] / times[:jolt], at_most: 1.25
end
