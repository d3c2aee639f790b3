# The same scene as native/bare_jolt.cpp. Times whole frames, after the boxes' first.
class MainScene < SceneScript
  SIDE = 10
  FRAMES = 60
  # Empty frames, in which YJIT compiles the engine's own Ruby once and for all.
  WARM_UP = 60

  def setup = @times = []

  def update(_dt)
    @times << Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
    build if @times.size == WARM_UP
    finish if @times.size > WARM_UP + FRAMES
  end

  private

  def build
    Scene.create("Floor", shape: :cube, body: :static, position: [0, -0.5, 0], scale: [100, 1, 100])
    @boxes = (0...SIDE).to_a.repeated_permutation(3).map do |x, z, y|
      Scene.create("Box", shape: :cube, body: :dynamic, position: [x * 1.5, 0.5 + (y * 1.1), z * 1.5])
    end
  end

  def finish
    awake = @boxes.count { |box| box.rigidbody.velocity != Vector3.zero }
    puts %({"ms": #{(@times.last - @times[WARM_UP]) / FRAMES}, "awake": #{awake}})
    Game.quit
  end
end
