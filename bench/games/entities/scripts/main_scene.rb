require "json"

# Runs the workload that ARGV names, and prints its figures.
class MainScene < SceneScript
  def setup
    sequence do
      wait
      puts JSON.generate(Workloads.public_send(ARGV.fetch(0)) { wait })
      Game.quit
    end
  end
end
