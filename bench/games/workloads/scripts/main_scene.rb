# ARGV: a workload, how many objects, how many classes they are spread over, and how many frames to time.
# Prints the main thread's milliseconds for a whole frame, and the kilobytes that each object took.
class MainScene < SceneScript
  WARM_UP = 60

  def setup
    @workload = ARGV[0]
    @count, classes, @frames = ARGV.drop(1).map(&:to_i)
    before = resident_kilobytes
    @workload == "spawn" ? Scene.create("Bullet", prefab: true, script: "bullet") : populate(classes)
    @kilobytes = (resident_kilobytes - before).fdiv(@count)
  end

  def late_update(_dt)
    @count.times { |index| Scene.spawn("Bullet", position: Vector3.new(index, 0, 0)) } if @workload == "spawn"
    @started = cpu_milliseconds if Time.frame == WARM_UP
    return unless Time.frame == WARM_UP + @frames

    figures = %({"ms": #{(cpu_milliseconds - @started) / @frames}, "kilobytes": #{@kilobytes}})
    puts @workload == "paused" ? Paused.summary : figures
    Game.quit
  end

  private

  def populate(class_count)
    classes = Array.new(class_count) { |index| index == 0 ? Object.const_get(@workload.capitalize) : own_copy }
    @count.times do |index|
      object = Scene.create(position: [(index % 100) - 50, (index / 100 % 100) - 50, 0])
      object.add_component(classes[index % class_count])
    end
  end

  # Compiled anew, so that the classes share no code, as different behaviours would not.
  def own_copy
    path = Game.path("scripts/#{@workload}.rb")
    Module.new.then { |space| space.module_eval(File.read(path), path) && space.const_get(space.constants.first) }
  end

  def cpu_milliseconds = Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID, :float_millisecond)

  def resident_kilobytes
    GC.start
    File.read("/proc/self/status")[/VmRSS:\s*(\d+)/, 1].to_i
  end
end
