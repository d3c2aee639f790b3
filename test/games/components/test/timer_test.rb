require "kit_case"

class TimerTest < KitCase
  Watch = Struct.new(:milliseconds)

  def setup = Scene.add_system(@system = TimerSystem.new)

  def test_it_counts_down_a_second_at_a_time_from_when_it_is_added
    fuse = Entity.new(TimerComponent.new(value: 3))
    step 30
    Scene.entities.add(fuse)
    step 59

    assert_equal [3, 2], [fuse.timer.value, *watch(1) { fuse.timer.value }]
    assert_equal 1500, fuse.timer.milliseconds_last
  end

  def test_an_interval_shorter_than_a_frame_loses_nothing
    clock = put(TimerComponent.new(change: 2, milliseconds_to_next: 5))
    step 6

    assert_equal 40, clock.timer.value
  end

  def test_it_stands_still_in_every_pause_of_every_kind
    timer = put(TimerComponent.new(milliseconds_to_next: 100)).timer
    switches = [->(off) { off ? Game.pause : Game.resume }, ->(off) { off ? @system.pause : @system.resume },
                ->(off) { timer.on = !off }]
    (switches * 2).each do |switch|
      step 2
      switch.call(true)
      step 10
      switch.call(false)
    end

    assert_equal [-2, -2, -2, -2, -2, -3], watch(6) { timer.value }
  end

  def test_setting_the_last_time_begins_the_wait_again
    timer = put(TimerComponent.new(milliseconds_to_next: 100)).timer
    step 3
    timer.milliseconds_last = 45

    assert_equal [0, 0, 0, 0, 0, -1], watch(6) { timer.value }
  end

  def test_run_by_hand_it_goes_by_its_wrapper_less_its_pauses
    system = TimerSystem.new(watch = Watch.new(7000))
    timer = TimerComponent.new
    manager = EntityManager.new << Entity.new(timer)
    values = Array.new(3) do
      watch.milliseconds += 400
      system.pause
      watch.milliseconds += 5000
      system.resume
      system.update(manager, [])
      timer.value
    end

    assert_equal [0, 0, -1], values
  end

  class FuseComponent < TimerComponent; end
  class ReloadComponent < TimerComponent; end

  def test_an_entity_has_a_timer_for_each_subclass
    bomb = put(FuseComponent.new(value: 3), ReloadComponent.new(value: 0, change: 2))
    Scene.remove_system TimerSystem
    Scene.add_system TimerSystem
    step 60

    assert_equal [2, 2], [bomb.fuse.value, bomb.reload.value]
  end
end
