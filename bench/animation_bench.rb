# What a frame costs, without drawing, with 5,000 small skeletons: none there, standing still, and playing.
require "fileutils"
require "tmpdir"

Dir.mktmpdir do |game|
  FileUtils.cp_r(File.join(Bench.game("animation"), "scripts"), game)
  FileUtils.cp_r(File.join(Bench::ROOT, "test/games/animation/prefabs"), game)
  play = ->(*arguments) { -> { Bench.run(Bench::CARMINE, "run", game, "--headless", "--strict", "--", *arguments) } }
  times = Bench.alternate(absent: play.call(0), still: play.call(5000), playing: play.call(5000, "Bend"))
  Bench.report "5,000 animators, a frame", times, unit: "µs"
end
