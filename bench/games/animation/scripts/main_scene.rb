# Takes a number of worms and a clip, and prints the microseconds of CPU time in a frame.
class MainScene < SceneScript
  FRAMES = 300

  def setup
    count, clip = ARGV
    sequence do
      Integer(count).times do |i|
        animator = Scene.spawn("prefabs/worm.gltf").animator
        animator.play(clip) if clip
        wait if (i % 200).zero?
      end
      wait 2
      measure
    end
  end

  private

  def measure
    started = Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID)
    wait FRAMES * Time.fixed_delta
    puts (Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID) - started) * 1e6 / FRAMES
    Game.quit
  end
end
