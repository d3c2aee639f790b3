# What the script budget costs, how promptly it stops a loop, and whether scripts are as fast afterwards.
# The loop without a budget is Ruby, so the engine's must be too.
command = [Bench::CARMINE, "run", Bench.game("budget"), "--headless", "--no-native"]
figures = Bench.alternate(run: -> { Bench.run(*command) })[:run]

Bench.report "10,000 behaviours, against no budget", figures.slice(:guarded, :bare),
             unit: "ms", ratio: figures[:guarded] / figures[:bare], at_most: 1.03
Bench.report "Stopping an endless loop, past its limit", figures.slice(:late), unit: "ms", at_most: 25
Bench.report "The same behaviours afterwards", { after: figures[:after], before: figures[:guarded] },
             unit: "ms", ratio: figures[:after] / figures[:guarded], at_most: 1.1
