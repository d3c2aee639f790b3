# The collector's work in any one frame of steady play, which no single pause can exceed.
play = lambda do
  _, report, = Open3.capture3(Bench::CARMINE, "run", Bench.game("workloads"), "--headless", "--profile",
                              "--", "vector", "10000", "1", "10000")
  %w[Minor Major].to_h do |kind|
    count, longest = report.match(/^#{kind} collections: (\d+),.* at most ([\d.]+)/).captures
    [kind, { count: count.to_i, longest: longest.to_f }]
  end
end

Bench.alternate(rounds: [Bench.rounds, 3].min, play:)[:play].each do |kind, figures|
  Bench.report "#{figures[:count]} #{kind.downcase} collections in 10,000 frames", figures.slice(:longest),
               unit: "ms", at_most: 2
end
