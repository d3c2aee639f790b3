# frozen_string_literal: true

require "native/native_case"

# What the engine promises of Ruby holds for machine code too.
class PromisesTest < NativeCase
  SUBJECT = <<~RUBY
    STEP = 1.5
    attr_reader :total, :heading, :peer
    attr_writer :change
    def start = (@total = 0.0; @heading = Vector3.one; @change = nil; @peer = $crowd[0])
    def update(dt)
      @change = @change.call && nil if @change
      @total = @total + bonus + STEP + @peer.bonus
      @heading += Vector3::UP
    end
  RUBY
  SHOW = "def late_update(dt) = p($crowd.map(&:total), $crowd.map { _1.heading.y })"

  # Each is made in the middle of the crowd's fourth frame.
  CHANGES = {
    method: "Subject.class_eval { def bonus = 7 }",
    hook: "Subject.class_eval { def update(dt) = @total = -1.0 }",
    inherited_method: "Behaviour.class_eval { def bonus = 7 }",
    removed_method: "Behaviour.remove_method(:bonus)",
    undefined_method: "Subject.undef_method(:bonus)",
    alias: "Subject.alias_method(:bonus, :total)",
    attribute: "Subject.attr_reader(:bonus)",
    silent_method_added: "def Subject.method_added(_) = nil; Subject.class_eval { def bonus = 7 }",
    constant: "$VERBOSE = nil; Subject.const_set(:STEP, 9)",
    removed_constant: "Subject.send(:remove_const, :STEP)",
    shadowed_constant: "Subject.const_set(:Vector3, Module.new { const_set(:UP, [0, 5, 0]) })",
    singleton_method: "$crowd[40].define_singleton_method(:bonus) { 7 }",
    singleton_method_of_another: "$crowd[0].define_singleton_method(:bonus) { 7 }",
    extend: "$crowd[40].extend(Module.new { def bonus = 7 })",
    include: "Subject.include(Module.new { def bonus = 7 })",
    prepend: "Subject.prepend(Module.new { def update(dt) = super && @total += 1 })",
    float_plus: "Float.prepend(Module.new { def +(other) = other == 1.5 ? 0.25 : super })",
    vector_plus: "Vector3.class_eval { def +(other) = self - other }",
    vector_new: "def Vector3.new(x = 0, y = 0, z = 0) = super(x, y.floor(-1), z)",
    vector_reader: "Vector3.class_eval { def y = @y + 1 }",
    frozen: "$crowd[40].freeze",
    removed_variable: "$crowd[40].remove_instance_variable(:@total)",
    other_type: "$crowd[40].instance_variable_set(:@total, 1r)",
    too_complex: "$crowd.each_with_index { |one, index| one.instance_variable_set(\"@odd\#{index}\", 1) }",
    object_id: "$crowd.each(&:object_id)",
    destroyed: "$crowd[40].destroy",
    compaction: "GC.verify_compaction_references(expand_heap: true, toward: :empty)",
    thread: "Thread.new { Subject.class_eval { def bonus = 7 } }.join",
    fork: "Process.wait(fork { $crowd[0].update(0.5); p $crowd[0].total })",
    global_trace: "TracePoint.new(:call) { print 'c' if _1.method_id == :bonus }.enable(target_thread: nil)",
    trace: "TracePoint.trace(:call) { print 'c' if _1.method_id == :bonus }",
    targeted_trace: "TracePoint.new(:line) { print _1.lineno }.enable(target: Subject.instance_method(:update))"
  }.freeze

  CHANGES.each do |name, code|
    define_method(:"test_a_change_in_mid_frame_#{name}") do
      changing code
      assert_includes play_both(frames: 7).err, "was native"
    end
  end

  def test_a_method_that_is_made_private_is_refused
    changing "", between: "Behaviour.send(:private, :bonus)"
    assert_diagnostic play_both(frames: 7), "private method 'bonus'"
  end

  def test_a_hook_that_is_made_private_fares_as_in_ruby
    changing "", between: "Subject.send(:private, :update)"
    play_both(frames: 7)
  end

  def test_a_hook_that_is_private_from_the_start_compiles
    crowd "private def update(dt) = transform.x += 1", scene: "def late_update(dt) = puts(Scene.checksum)"
    assert_native play_both(frames: 4)
  end

  def test_broken_and_missing_scripts_among_the_crowd_do_no_harm
    write "scripts/broken.rb", "class Broken < Behaviour\ndef start = raise('no')\ndef update(dt) = nil\nend"
    crowd "def update(dt) = transform.x += 1", scene: <<~RUBY
      def prepare = 12.times { Scene.create(script: "subject, absent, broken, subject") }
      def late_update(dt) = puts(Scene.checksum)
    RUBY
    assert_native play_both(frames: 4)
  end

  def test_it_is_native_again_after_a_change
    changing CHANGES[:method]
    assert_native play_both(frames: 12)
  end

  def test_a_hook_that_turns_endless_is_stopped
    scene = "def update(dt) = ($crowd[30].step = 0 if Time.frame == 5; p $crowd.map(&:count))"
    crowd(<<~RUBY, budget: 400, scene:)
      attr_accessor :step, :count
      def start = (@step = 1; @count = 0)
      def update(dt) = (left = 3; left -= @step while left > 0; @count += 1)
    RUBY
    result = play_both(frames: 8)

    assert_diagnostic result, "scripts/subject.rb:4: error: Subject#update", "ScriptTimeout"
    assert_native result
  end

  def test_a_system_that_turns_endless_is_stopped
    walker "left = 3; left -= step while left > 0", before: "step = Time.frame < 5 ? 1 : 0", budget: 400
    result = play_both(frames: 8)

    assert_diagnostic result, "scripts/walker.rb:4: error: Walker#update", "ScriptTimeout"
    assert_native result, "Walker#update"
  end

  def test_a_system_sees_what_changes_during_its_walk
    walker <<~RUBY.tr("\n", ";"), before: "sum = 0; all = entities.select_with(:position)", after: "p sum"
      sum += entity.position.x
      all[entity.position.x + 1]&.destroy if entity.position.x == Time.frame * 10
      all[150 + Time.frame].delete(:position) if entity.position.x == 5
      entities.add(Entity.new(PositionComponent.new(x: 900), VelocityComponent.new)) if entity.position.x == 7
      break if entity.position.x == 200 && Time.frame == 6
    RUBY
    assert_native play_both(frames: 8), "Walker#update"
  end

  def test_sprites_are_drawn_as_a_native_system_turns_and_scales_them
    copy_fixture "images/gray1.png", "dot.png"
    walker "entity.rotation.angle += entity.position.x * dt; entity.scale.scale_y += 0.2; entity.rotation.center_x = 0",
           before: "$all.each { _1.add(SpriteComponent.new(sprite: 'dot.png'), RotationComponent.new, " \
                   "ScaleComponent.new) } if Time.frame == 1"
    pictures = [["--profile"], ["--no-native"]].map do |flags|
      result = play("--screenshot", "shot.png", *flags, frames: 12)
      assert_native result, "Walker#update" if flags == ["--profile"]
      File.binread(File.join(folder, "shot.png"))
    end
    assert_equal 1, pictures.uniq.size, "the pictures differ"
  end

  def test_a_block_asks_about_the_block_of_its_own_method
    walker "sum += block_given? ? 1 : 2", before: "sum = 0; return update(entities, []) {} unless block_given?",
                                          after: "p sum"
    play_both(frames: 4)
  end

  def test_a_reload_brings_the_new_code_and_it_compiles
    crowd "def update(dt) = transform.x += 1", scene: <<~RUBY
      def update(dt)
        p $crowd.last.transform.x
        return unless Time.frame == 4

        path = Game.path("scripts/subject.rb")
        File.write(path, File.read(path).sub("+= 1", "+= 100"))
        Game.reload_scripts
        at_exit { File.write(path, File.read(path).sub("+= 100", "+= 1")) }
      end
    RUBY
    result = play_both(frames: 9)

    assert_operator result.lines.last.to_f, :>, 300
    assert_native result
  end

  def test_refinements_are_honoured
    crowd "", scene: "def update(dt) = p($crowd.last.transform.x)"
    write "scripts/subject.rb", <<~RUBY
      using(Module.new { refine(Float) { def +(other) = self - other } })
      class Subject < Behaviour
        def update(dt) = transform.x += 1
      end
    RUBY
    assert_equal "in Ruby: scripts/subject.rb:3: it is in a file with refinements",
                 notes(play_both(frames: 4))["Subject#update"]
  end

  def test_coverage_counts_every_call
    crowd "def update(dt) = Counted.step(1)", scene: <<~RUBY
      def prepare
        require "coverage"
        Coverage.start(lines: true)
        load #{write("../counted.rb", "module Counted\ndef self.step(n)\nn + 1\nend\nend").dump}
      end

      def late_update(dt) = p(Coverage.peek_result.find { |path, _| path.end_with?("counted.rb") }[1][:lines][2])
    RUBY
    assert_equal (CROWD * 9).to_s, play_both(frames: 9).lines.last
  end

  def test_the_debugger_stops_in_a_native_hook
    changing "require 'debug'; DEBUGGER__.add_line_breakpoint(Game.path('scripts/subject.rb'), 9, oneshot: true, " \
             "cond: 'equal?($crowd[50])')"
    write "typed.txt", "p [:stopped, Time.frame]\ncontinue\n"
    result = play(frames: 5, in: place("typed.txt"), env: { "HOME" => folder, "TERM" => "dumb" })

    assert_includes result.out, "[:stopped, 4]"
  end

  # Stress without major collections shows a missing write barrier, and is quick enough.
  def test_stored_objects_survive_the_collector
    crowd <<~RUBY, scene: <<~SCENE
      attr_reader :heading, :tiny
      def start = (@heading = Vector3.one; @tiny = 1e-300)
      def update(dt) = (@heading = @heading * 2 + [@tiny, 0, 0]; @tiny *= 1.5)
    RUBY
      def late_update(dt)
        GC.stress = false
        p $crowd.map(&:heading).uniq, $crowd.map(&:tiny).uniq
        3.times { GC.start } if Time.frame == 2
        GC.verify_internal_consistency if Time.frame == 3
        GC.auto_compact = true if Time.frame == 14
        GC.start if Time.frame.between?(15, 17)
        GC.compact if Time.frame == 18
        GC.stress = 1 if Time.frame == 9 # when the pools run dry
      end
    SCENE
    assert_native play_both(frames: 22)
  end

  def test_a_thread_may_walk_entities_and_run_beside_hooks
    walker "sum += entity.position.x", before: "sum = 0; $busy ||= Thread.new { loop { Thread.pass } }",
                                       after: "p sum, Thread.new { all = 0; $all.each { all += 1 }; all }.value"
    assert_native play_both(frames: 5), "Walker#update"
  end

  def test_a_recording_replays_either_way
    crowd "def update(dt) = transform.rotate([dt, 40 * dt, 0]).translate(transform.forward * Math.sin(Time.elapsed))"
    [[[], ["--no-native"]], [["--no-native"], []]].each do |recording, replaying|
      assert_native play("--profile", frames: 30) if recording.empty?
      assert_clean play("--record", "run.replay", *recording, frames: 30)
      assert_clean play("--replay", "run.replay", *replaying, frames: nil)
    end
  end

  def test_nothing_is_compiled_if_objects_are_laid_out_otherwise
    crowd "def update(dt) = transform.x += 1", scene: <<~RUBY
      def prepare = Carmine.const_get(:Native).singleton_class.prepend(Module.new { def object_word(*) = 0 })
      def update(dt) = p($crowd.last.transform.x)
    RUBY
    assert_match(/\Ain Ruby: this Ruby does not lay objects out/, notes(play_both(frames: 4))["Subject#update"])
  end

  def test_no_memory_is_both_writable_and_executable
    crowd "def update(dt) = transform.x += 1",
          scene: "def update(dt) = puts(File.readlines('/proc/self/maps').grep(/\\A\\S+ .wx/))"
    result = play("--profile", frames: 4)

    assert_native result
    assert_empty result.out.strip
  end

  Dir.children(File.join(ROOT, "examples")).each do |example|
    define_method(:"test_the_example_#{example}_is_the_same_either_way") do
      FileUtils.cp_r(File.join(ROOT, "examples", example, "."), game)
      # With these limits even a lone behaviour is compiled. The game's first script to load lowers them.
      Dir.glob("#{game}/scripts/*.rb") { File.write(_1, "\nrequire_relative 'support/eager'\n", mode: "a") }
      write "scripts/support/eager.rb", <<~RUBY
        jit = Carmine.const_get(:Jit)
        %i[FEWEST_BEHAVIOURS FEWEST_ENTITIES].each { jit.send(:remove_const, _1) && jit.const_set(_1, 1) }
        jit.hurry && jit::HookRunner.prepend(Module.new do
          def samples = super.transform_values { _1 * 2 }
          def prepare = super.tap { census }
        end)
        Carmine.const_get(:HookList)::LATE_UPDATE.define_singleton_method(:run) { super(_1).tap { puts Scene.checksum } }
      RUBY
      result = play_both(frames: 16)

      assert_operator result.lines.size, :>=, 15
      refute_empty notes(result), result.err
    end
  end

  private

  def changing(code, between: "")
    crowd SUBJECT, scene: <<~RUBY
      Behaviour.class_eval { def bonus = 1 }
      #{SHOW}
      def fixed_update(dt)
        return unless Time.frame == 4

        $stdout.flush
        warn "was native" if Carmine.const_get(:Jit).then { !_1.const_defined?(:Unit) || _1::Unit.all[0].note == "native" }
        #{between}
        $crowd[20].change = -> { #{code}; true }
      end
    RUBY
  end

  # A system whose block is on line 4.
  def walker(block, before: "", after: "", budget: 60_000)
    crowd "", budget:, scene: <<~RUBY
      def prepare
        #{SWARM}.times { entities.add Entity.new(PositionComponent.new(x: _1), VelocityComponent.new) }
        $all = entities.select_with(:velocity)
        add_system Walker
      end
    RUBY
    write "scripts/walker.rb", <<~RUBY
      class Walker < System
        def update(entities, _messages)
          #{before}
          entities.select_with(:position, :velocity).each { |entity| #{block} }
          #{after}
        end
      end
    RUBY
  end
end
