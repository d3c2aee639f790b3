# Reads the process's CPU time and peak memory in the first frame of each level.
class Meter < Behaviour
  def late_update(_dt)
    before = Game.state[:before]
    use_up_free_memory unless before
    ms = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID, :float_millisecond)
    mb = peak_megabytes
    if before
      puts %({"ms": #{ms - before[:ms]}, "mb": #{mb - before[:mb]}})
      Game.quit
    else
      Game.state[:before] = { ms:, mb: }
      Game.load_scene("big")
    end
  end

  private

  # A small level would otherwise fit in what start-up has freed, and seem to cost nothing.
  def use_up_free_memory
    GC.start
    ballast = Game.state[:ballast] = []
    full = peak_megabytes + 1
    100.times { ballast << ("x" * 1000) } while peak_megabytes < full
  end

  def peak_megabytes = File.read("/proc/self/status")[/VmHWM:\s*(\d+)/, 1].to_i / 1024.0
end
