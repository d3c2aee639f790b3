# Times the engine's guarded loop over 10,000 behaviours and a bare loop over the same ones, in each frame, before and
# after a runaway script is stopped.
class MainScene < SceneScript
  BEFORE = 100...400
  AFTER = 500...800

  def setup
    @movers = Array.new(10_000) { Scene.create.add_component(Mover) }
    @kinds = "\1".b * @movers.size
    @guarded = []
    @bare = []
  end

  # The movers' updates come between this and late_update, since they were attached later.
  def update(_dt) = @started = cpu_milliseconds

  def late_update(dt)
    middle = cpu_milliseconds
    bare_loop(dt)
    @bare << (cpu_milliseconds - middle)
    @guarded << (middle - @started)
    @runaway = Scene.create.add_component(Runaway) if Time.frame == BEFORE.end
    finish if Time.frame == AFTER.end
  end

  private

  # The engine's loop less the budget: it picks a call site for each one in the same way.
  class_eval <<~RUBY, __FILE__, __LINE__ + 1
    # def bare_loop(dt) = @movers.each { |behaviour| behaviour.update(dt) }
    def bare_loop(dt)
      movers = @movers
      kinds = @kinds
      count = movers.size
      index = 0
      while index < count
        kind = kinds.getbyte(index)
        behaviour = movers[index]
        #{Carmine.module_eval("HookList", __FILE__, __LINE__).call_sites(:update)}
        index += 1
      end
    end
  RUBY

  def finish
    require "json"
    puts JSON.generate(guarded: median(@guarded[BEFORE]), bare: median(@bare[BEFORE]), after: median(@guarded[AFTER]),
                       late: @runaway.stopped_after - 200)
    Game.quit
  end

  def median(values) = values.sort[values.size / 2]
  def cpu_milliseconds = Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID, :float_millisecond)
end
