# Reads the process's CPU time and peak memory in the first frame of each level.
class Meter < Behaviour
  def late_update(_dt)
    ms = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID, :float_millisecond)
    mb = File.read("/proc/self/status")[/VmHWM:\s*(\d+)/, 1].to_i / 1024.0
    if (before = Game.state[:before])
      puts %({"ms": #{ms - before[:ms]}, "mb": #{mb - before[:mb]}})
      Game.quit
    else
      Game.state[:before] = { ms:, mb: }
      Game.load_scene("big")
    end
  end
end
