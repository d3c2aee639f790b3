# ARGV: a workload, how many objects, how many classes they are spread over, and how many frames to time.
# Prints the main thread's milliseconds for a whole frame, and the kilobytes that each object took. With a fifth word,
# "each", there is no warm-up, and it prints the milliseconds of each frame.
class MainScene < SceneScript
  # The warm-up has as many frames as are timed, within these limits. Compiling 20 classes takes a few hundred.
  WARM_UP = 60..500

  def setup
    @workload = ARGV[0]
    @count, classes, @frames = ARGV[1, 3].map(&:to_i)
    @times = [] if ARGV[4] == "each"
    Scene.create("Target", script: "target") if %w[chaser steer].include?(@workload)
    before = resident_kilobytes
    @workload == "spawn" ? Scene.create("Bullet", prefab: true, script: "bullet") : populate(classes)
    @kilobytes = (resident_kilobytes - before).fdiv(@count)
    @warm_up = @frames.clamp(WARM_UP)
  end

  def late_update(_dt)
    @count.times { |index| Scene.spawn("Bullet", position: Vector3.new(index, 0, 0)) } if @workload == "spawn"
    return time_each_frame if @times

    @started = cpu_milliseconds if Time.frame == @warm_up
    return unless Time.frame == @warm_up + @frames

    figures = %({"ms": #{(cpu_milliseconds - @started) / @frames}, "kilobytes": #{@kilobytes}})
    finish(@workload == "paused" ? Paused.summary : figures)
  end

  private

  def time_each_frame
    @times << cpu_milliseconds
    finish(@times.each_cons(2).map { |before, after| after - before }.inspect) if @times.size > @frames
  end

  def finish(json)
    puts json
    Game.quit
  end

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
