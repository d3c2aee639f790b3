require "json"

# Runs the workload that ARGV names, and prints its figures.
class MainScene < SceneScript
  def update(_dt)
    puts JSON.generate(Workloads.public_send(ARGV.fetch(0)))
    Game.quit
  end
end
