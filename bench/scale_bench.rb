# What large numbers of objects cost.

idle = Bench.alternate(frame: -> { Bench.play("workloads", "idle", 100_000, 1, 2000)[:ms] })
Bench.report "100,000 objects with no update", idle, unit: "ms", at_most: 0.1

%w[empty scalar vector logic].each do |workload|
  runs = Bench.alternate(many: -> { Bench.play("workloads", workload, 100_000, 1, 120) },
                         few: -> { Bench.play("workloads", workload, 10_000, 1, 600) })
  Bench.report "100,000 #{workload} against 10,000", runs.transform_values { _1[:ms] },
               unit: "ms", ratio: runs[:many][:ms] / runs[:few][:ms], at_most: 12
  if workload == "vector"
    Bench.report "An object with its behaviour", { memory: runs[:many][:kilobytes] }, unit: "KB",
                                                                                      at_most: 1
  end
end

%w[paths spawns syncs network_spawns originals handlers listeners timers].each do |work|
  runs = Bench.alternate(many: -> { Bench.play("growth", work, 40_000) }, few: -> { Bench.play("growth", work, 4000) })
  Bench.report "40,000 #{work.tr("_", " ")} against 4,000", runs,
               unit: "ms", ratio: runs[:many] / runs[:few], at_most: 15
end
