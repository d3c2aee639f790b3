# frozen_string_literal: true

require "support/script_case"

# Scripts that would freeze the game with many calls, or with what they leave behind.
class FreezingTest < ScriptCase
  def test_a_loop_on_thousands_of_objects_is_switched_off_on_all_of_them
    subject <<~RUBY, budget: 100
      def start = @all = Array.new(2000) { Scene.create("Spinner", script: "spinner") }
      def late_update(dt) = puts("on \#{@all.count { _1.behaviours[0].enabled? }}")
    RUBY
    behaviour "spinner", "def update(dt) = (puts('called'); loop {})"
    result = play

    assert_equal ["on 0"] * 3, result.lines.grep(/\Aon/)
    assert_equal 3, result.lines.grep(/\Aframe/).size
    assert_operator result.lines.count("called"), :<, 100
    assert_diagnostic result, "scripts/spinner.rb:2:", "Spinner#update", "switched off on all the others"
  end

  def test_a_start_that_loops_on_thousands_of_objects_is_refused_while_the_level_loads
    subject "def start = (puts('called'); loop {})", budget: 100
    write_level(Array.new(2000) { { name: "Thing", extras: { script: "subject" } } })
    result = play

    assert_operator result.lines.count("called"), :<, 100
    assert_diagnostic result, "Subject#start", "switched off on all the others"
  end

  def test_a_loop_on_one_new_object_in_each_frame_soon_gets_a_short_budget
    subject "def update(dt) = Scene.create(\"S\#{Time.frame}\", script: 'spinner')", budget: 300
    behaviour "spinner", "def update(dt) = loop {}"

    assert_equal([false, false, false, true, true], play(frames: 6).diagnostics.map { _1.include?("repeatedly") })
  end

  {
    timers: ["def start = 2.times { after(0) { start } }", "Subject's `after` block"],
    intervals: ["def start = every(0) { start }", "Subject's `every` block"],
    sequences: ["def start = sequence { loop { wait; sleep(0.0002); start } }", "Subject's `sequence`"],
    copies: ["def update(dt) = Scene.spawn(game_object)", "Subject#update"],
    slow_calls: ["def start = (Scene.objects.size < 3 && 300.times { Scene.create(script: 'subject') })\n" \
                 "def update(dt) = sleep(0.03)", "Subject#update"]
  }.each do |name, (body, who)|
    define_method(:"test_many_short_calls_are_stopped_#{name}") do
      subject body, budget: 200
      result = play(frames: 40)

      assert_equal "frame 40", result.lines.last
      assert_diagnostic result, "scripts/subject.rb:", who, "held frames up"
    end
  end

  def test_a_script_that_held_frames_up_with_timers_begins_anew_once_it_is_mended
    subject "def start = 2.times { after(0) { start } }", budget: 200
    behaviour "bystander", <<~RUBY
      def update(dt)
        return if find("Thing").behaviours[0].enabled? || @mended

        @mended = File.write(Game.path("scripts/subject.rb"), "class Subject\ndef start = after(0) { puts :once }\nend")
        Game.reload_scripts
      end
    RUBY

    assert_equal ["once"], play(frames: 40).lines
  end

  def test_many_failing_sequences_visit_their_fellows_once
    subject <<~RUBY, budget: 5000
      def start
        visits = 0
        Array.new(300) { sequence { begin; wait 1; ensure; raise "no"; end } }
             .each { |timer| timer.define_singleton_method(:_follow_owner) { visits += 1; super() } }
             .each(&:cancel)
        puts visits
      end
    RUBY

    assert_operator play.lines.first.to_i, :<=, 300
  end

  def test_switching_a_behaviour_on_again_gives_it_a_whole_budget_once
    subject "def start = 3.times { Scene.create('Spinner', script: 'spinner') }", budget: 300
    behaviour "spinner", "def update(dt) = Time.frame % 4 == 2 ? (sleep(0.1); puts(Time.frame)) : loop {}"
    behaviour "bystander", "def late_update(dt) = find('Spinner').behaviours[0].enabled = true"

    assert_equal ["2"], play(frames: 6).lines
  end

  def test_a_level_may_take_many_budgets_to_start
    subject "def start = sleep(0.02)\ndef update(dt) = puts('on')", budget: 200
    write_level(Array.new(80) { { name: "Thing", extras: { script: "subject" } } })
    result = play(frames: 1)

    assert_clean result
    assert_equal 80, result.lines.size
  end

  {
    bodies: "Scene.create('Ball', shape: :cube, body: :dynamic)",
    copies: "Scene.spawn(@ball ||= Scene.create('Ball', shape: :cube, body: :dynamic))",
    entities: "Scene.entities << Entity.new(PositionComponent.new, CollisionComponent.new(br_width: 8, br_height: 8))"
  }.each do |name, spawn|
    define_method(:"test_a_stopped_loop_leaves_few_of_its_#{name}_and_all_that_was_made_before") do
      subject "def start\n 500.times { Scene.create('Tile', tag: 'tile') }\n loop { #{spawn} }\nend", budget: 200
      behaviour "bystander", "def update(dt) = puts(find_all('tile').size, Scene.objects.size)"
      result = play
      tiles, all = result.lines.last(2).map(&:to_i)

      assert_diagnostic result, "scripts/subject.rb:4:", "Subject#start", "that it was spawning are destroyed"
      assert_equal 500, tiles
      assert_operator all, :<, 610
    end
  end

  def test_a_pile_of_bodies_that_would_stop_physics_is_thinned_out
    subject "def start = 20_000.times { Scene.create(shape: :cube, body: :dynamic) }", budget: 20_000
    behaviour "bystander", "def update(dt) = puts(Scene.objects.size)"
    result = play

    assert_diagnostic result, "scripts/subject.rb:2:", "20000 dynamic bodies were made inside each other"
    assert_equal "103", result.lines.last
  end

  {
    copies: ["def start = Scene.create(shape: :cube, body: :dynamic, script: 'source')",
             "def update(dt) = Scene.spawn(game_object)"],
    timers: ["def start = Scene.create(script: 'source')",
             "def start = every(0) { 300.times { Scene.create(shape: :cube, body: :dynamic) } }"]
  }.each do |name, (starter, source)|
    define_method(:"test_a_script_that_piles_bodies_up_over_several_frames_is_stopped_#{name}") do
      subject starter, budget: 200
      behaviour "source", source
      behaviour "bystander", <<~RUBY
        def update(dt) = Scene.create(tag: "ball", shape: :sphere, body: :dynamic, position: [Time.frame * 3, 0, 90])
        def late_update(dt) = puts(find_all("ball").size, Scene.objects.size)
      RUBY
      result = play(frames: 40)
      balls, all = result.lines.last(2).map(&:to_i)

      assert_diagnostic result, "scripts/source.rb:2:", "Source", "made inside each other have held frames up"
      assert_equal 40, balls
      assert_operator all, :<, 400
    end
  end

  # The sleep stands for a slow machine.
  def test_a_spawner_is_not_blamed_for_slow_physics_without_a_pile
    subject <<~RUBY, budget: 200
      def start
        Carmine.const_get(:Piles).singleton_class.prepend(Module.new { def after_step = (sleep(0.25); super) })
      end

      def update(dt) = 120.times { |i| Scene.create(shape: :cube, body: :dynamic, position: [i * 2, 0, Time.frame * 2]) }
    RUBY

    assert_clean play(frames: 6)
  end

  def test_bodies_that_are_moved_apart_before_the_step_are_no_pile
    subject "def start = 1500.times { |i| Scene.create(shape: :cube, body: :dynamic).transform.x = i * 2 }",
            budget: 20_000

    assert_clean play
  end

  def test_making_and_adding_entities_is_forgiven
    subject "def start = loop { Scene.entities << Entity.new(PositionComponent.new, VelocityComponent.new) }",
            budget: 200

    assert_operator play.diagnostics.first[/stopped after (\d+) ms/, 1].to_i, :>=, 500
  end

  def test_too_many_sequences_are_an_error_that_names_the_limit
    subject <<~RUBY, budget: 60_000
      def start
        Array.new(30_000) { sequence { wait 1 } }.first(10).each(&:cancel)
        10.times { sequence { wait 1 } }
        puts "full"
        sequence { wait 1 }
      end
    RUBY

    assert_equal ["full"], assert_goes_on("scripts/subject.rb:6:", "at most 30000 sequences")
  end

  def test_compacting_the_heap_does_not_disturb_the_watchdog
    subject "def update(dt) = 20.times { GC.compact }", budget: 60_000

    assert_clean play
  end
end
