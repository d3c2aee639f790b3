# The collector's pauses in 10,000 frames of steady play. One round, since it takes a minute or two.
Bench.play("workloads", "paused", 10_000, 1, 10_000).each do |kind, pauses|
  Bench.report "#{pauses[:count]} pauses for #{kind} collections, #{pauses[:over]} over 2 ms", pauses.slice(:longest),
               unit: "ms", at_most: 2
end
