require_relative "entities_case"

class SystemTest < EntitiesCase
  class Counter < System
    attr_reader :steps

    def initialize(every: 0)
      @time_to_next_update = every
      @steps = []
    end

    def update(_entities, _messages) = @steps << (dt * 60).round
  end

  class Timer < Behaviour; end

  def test_a_built_in_system_passes_over_a_script_named_like_its_component
    Scene.create.add_component(Timer)
    clock = at(0, 0, TimerComponent.new(value: 5))
    Scene.add_system(TimerSystem)
    step 70

    assert_equal 4, clock.timer.value
  end

  def test_systems_run_in_order_between_update_and_late_update
    log = []
    Scene.create.add_component(Class.new(Behaviour) do
      define_method(:update) { |_| log << :update }
      define_method(:late_update) { |_| log << :late }
    end)
    system_doing { |_, _| log << 1 }.define_singleton_method(:draw) { |_, _| log << :draw }
    system_doing { |_, _| log << 2 }
    step

    assert_equal [:update, 1, 2, :late, :draw], log
  end

  def test_an_interval_stands_still_in_every_pause
    counter = Scene.add_system(Counter.new(every: 100))
    [Game, counter, Game, counter].each do |pausable|
      step 3
      pausable.pause
      step 10

      assert counter.paused
      pausable.resume
    end

    assert_equal [6, 6], counter.steps
  end

  def test_one_that_allows_no_pause_goes_on_and_one_that_is_off_does_not
    menu = Scene.add_system(Counter).tap { _1.allow_pause = false }
    Game.pause
    step
    menu.on = false
    step

    assert_equal [0], menu.steps
  end

  def test_a_failing_system_is_switched_off_until_a_reload
    runs = 0
    broken = system_doing { |_, _| raise "no" if (runs += 1) == 1 }
    counter = Scene.add_system(Counter)
    assert_reported(/#update failed and is switched off: no/) { step 3 }

    assert_equal [1, false, 3], [runs, broken.on, counter.steps.size]
    Game.reload_scripts
    step

    assert_equal 2, runs
  end

  def test_a_message_reaches_an_earlier_system_once
    heard = []
    system_doing { |_, messages| process(messages, :fire) { heard << [Time.frame, _1[:sender]] } }
    system_doing { |_, messages| messages << { message: :fire, sender: :gun } if Time.frame == 1 }
    step 4

    assert_equal [[2, :gun]], heard
  end

  def test_a_message_that_nobody_consumes_is_dropped_after_the_next_frame
    system_doing { |_, messages| messages << { message: :ignored } if Time.frame == 1 }

    assert_equal [1, 0], Array.new(2) { step.then { Scene.messages.size } }
  end

  def test_one_hash_may_be_sent_in_every_frame
    count = 0
    tick = { message: :tick }.freeze
    system_doing { |_, messages| process(messages, :tick) { count += 1 } }
    system_doing { |_, messages| messages << tick }
    step 5

    assert_equal 4, count
  end

  def test_the_wrapper_has_the_mouse
    move_mouse 12, 34
    step
    wrapper = Game.state[:script][:wrapper]

    assert_equal [12, 34], [wrapper.get_mouse_x, wrapper.get_mouse_y]
  end

  def test_the_scene_script_has_the_wrapper
    step 30
    Game.pause
    step 30
    script = Game.state[:script]
    wrapper = script[:gosu]

    assert_same wrapper, script[:wrapper]
    assert_same Scene.entities, script[:entities]
    assert_equal [500, 64, 48], [wrapper.milliseconds, wrapper.screen_width, wrapper.screen_height]
    assert_equal 8, wrapper.get_image("./images/white.bmp").width
    key_down :left
    step

    assert wrapper.button_down?(:kbleft)
  end

  def test_velocity_moves_the_game_and_a_manager_of_its_own
    entity = at(0, 5, VelocityComponent.new(x: 30))
    apart = Entity.new(PositionComponent.new, VelocityComponent.new(y: 60))
    Scene.add_system(VelocitySystem.new)
    step 60

    assert_in_delta 30, entity.position.x
    assert_equal [0, 0], place_of(apart)
    VelocitySystem.new.update(EntityManager.new << apart, [])

    assert_in_delta 1, apart.position.y
  end

  def test_a_slow_system_that_allows_no_pause_keeps_its_rate_in_one
    updates = 0
    system = system_doing { |*| updates += 1 }
    system.allow_pause = false
    system.time_to_next_update = 100
    Game.pause
    step 60

    assert_equal 10, updates
  end

  def test_a_message_that_a_pause_catches_arrives_after_it
    heard = []
    system_doing { |_, messages| process(messages, :hit) { |message| heard << message[:when] } }
    Scene.messages << { message: :hit, when: :before }
    Game.pause
    step
    Scene.messages << { message: :hit, when: :during }
    step 5
    Game.resume
    step

    assert_equal [:before], heard
  end

  def test_a_pause_holds_messages_also_when_the_last_level_ended_in_one
    Game.pause
    step
    load_scene "main"
    Scene.messages << { message: :hit }
    Game.pause
    step 5

    assert_equal [{ message: :hit }], Scene.messages
  end

  def test_paused_can_be_set
    counter = Scene.add_system(Counter)
    clock = at(0, 0, TimerComponent.new(value: 5))
    timers = Scene.add_system(TimerSystem)
    counter.paused = timers.paused = true
    step 70
    assert_equal [true, [], 5], [counter.paused?, counter.steps, clock.timer.value]
    counter.paused = timers.paused = false
    step 70
    assert_equal [70, 4], [counter.steps.size, clock.timer.value]
    counter.allow_pause = false
    counter.paused = true
    refute_predicate counter, :paused
  end

  def test_a_system_may_have_its_own_ways_to_pause
    own = Class.new(Counter) { attr_accessor :paused }.new
    by_writer = Class.new(Counter) { def pause = self.paused = true }.new
    by_variable = Counter.new.tap { _1.instance_variable_set(:@paused, true) }
    Scene.add_system(own, by_writer, by_variable)
    own.paused = :menu
    by_writer.pause
    step
    assert_equal [:menu, [], [], [1]], [own.paused, own.steps, by_writer.steps, by_variable.steps]
  end

  def test_a_keyword_is_not_taken_for_the_wrapper
    [VelocitySystem, TimerSystem, Class.new(System)].each do |kind|
      assert_equal "unknown keyword: :speed", assert_raises(ArgumentError) { kind.new(speed: 2) }.message
    end
  end
end
