# The same scene as native/bare_jolt.cpp. Times whole frames, after the first.
class MainScene < SceneScript
  SIDE = 10
  FRAMES = 60

  def setup
    Scene.create("Floor", shape: :cube, body: :static, position: [0, -0.5, 0], scale: [100, 1, 100])
    @boxes = (0...SIDE).to_a.repeated_permutation(3).map do |x, z, y|
      Scene.create("Box", shape: :cube, body: :dynamic, position: [x * 1.5, 0.5 + (y * 1.1), z * 1.5])
    end
    @times = []
  end

  def update(_dt)
    @times << Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
    return if @times.size <= FRAMES

    awake = @boxes.count { |box| box.rigidbody.velocity != Vector3.zero }
    puts %({"ms": #{(@times.last - @times.first) / FRAMES}, "awake": #{awake}})
    Game.quit
  end
end
