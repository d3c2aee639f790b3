# Loops until it is stopped, and then tries to go on, which takes the engine's strongest measures.
class Runaway < Behaviour
  attr_reader :stopped_after

  def update(_dt)
    @started ||= Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
    loop { transform.x += 1 }
  rescue ScriptTimeout
    @stopped_after ||= Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond) - @started
    retry
  end
end
