# Does one thing to each of ARGV[1] objects, and prints the milliseconds of processor time that took.
class MainScene < SceneScript
  SIGNAL = GameSignal.new

  class HandlerOwner < Behaviour
    def start = Network.on(:hit) { nil }
  end

  class ListenerOwner < Behaviour
    def start = use_signal(SIGNAL) { nil }
  end

  class TimerOwner < Behaviour
    def start = every(1000) { nil }
  end

  def setup
    sequence do
      wait
      send(ARGV[0], Integer(ARGV[1]))
      Game.quit
    end
  end

  private

  def paths(count)
    count.times { |index| Scene.create("Door", parent: Scene.create("House#{index}")) }
    measure { count.times { |index| find!("House#{index}/Door") } }
  end

  def spawns(count)
    Scene.create("Crate")
    measure { count.times { Scene.spawn("Crate") } }
  end

  def syncs(count) = measure { count.times { Scene.create("Crate", script: "network_sync") } }

  def network_spawns(count)
    originals = %w[Crate Barrel].map { |name| Scene.create(name) }
    copies = originals.map { |original| Array.new(count / 2) { Network.spawn(original) }.last }
    originals.each(&:destroy)
    wait
    measure { count.times { Network.spawn(copies.last) } }
  end

  def originals(count)
    originals = Array.new(count) { |index| Scene.create("Crate#{index}") }
    measure { originals.each { |original| Network.spawn(original) } }
  end

  def handlers(count) = come_and_go(count, HandlerOwner)
  def listeners(count) = come_and_go(count, ListenerOwner)
  def timers(count) = come_and_go(count, TimerOwner)

  def come_and_go(count, script)
    measure do
      owners = Array.new(count) { Scene.create("Owner", script:) }
      wait
      owners.each(&:destroy)
      wait
    end
  end

  def measure
    started = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
    yield
    puts (Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) - started) * 1000
  end
end
