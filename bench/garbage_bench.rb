# The collector's pauses in 10,000 frames of steady play. One round, since it takes a minute or two.
Bench.play("workloads", "paused", 10_000, 1, 10_000).each do |kind, pauses|
  what = kind == :control ? "waits of the same lengths, with no collection" : "pauses for #{kind} collections"
  Bench.report "#{pauses[:count]} #{what}, #{pauses[:over]} over 2 ms", pauses.slice(:longest),
               unit: "ms", at_most: (2 unless kind == :control)
end
