require "kit_case"

class AnimationTest < KitCase
  def test_a_component_of_accessors_and_readers_for_those_that_are_absent
    barge = put(CargoComponent.new(crates: 3), DeathComponent.new)
    barge.cargo.owner = :guild

    assert_equal [3, :guild, nil, nil], [barge.cargo.crates, barge.cargo.owner, barge.state, barge.direction]
    assert_equal [barge], Scene.entities.select_with(:death).to_a
    barge.merge([StateComponent.new, DirectionComponent.new])
    assert_equal %i[idle down], [barge.state.state, barge.direction.direction]
  end

  def test_either_level_of_frames_may_be_left_out
    red = [frame(:red, 50)]
    [red, { run: red }, { left: red }, { run: { left: red } }, { other: red }, { run: { other: red } }].each do |frames|
      assert_equal red.first, AnimationComponent.new(frames:).current_frame(:run, :left)
    end
    assert_nil AnimationComponent.new(frames: { run: { up: red } }).current_frame(:run, :left)
    assert_nil AnimationComponent.new(frames: red, current_frame_position: 1).current_frame(:run, :left)
  end

  def test_no_duration_reads_as_zero_and_is_shown_for_one_frame
    lamp = animated([frame(:red), frame(:green)].map(&:freeze))

    assert_equal 0, lamp.animation.current_frame(:other, :other)[:duration]
    assert_equal "rgrg", colors(lamp, 4)
  end

  def test_frames_last_their_durations_without_drift
    assert_equal "rrggbbrrg", colors(animated([frame(:red, 40), frame(:green, 30), frame(:blue, 35)]), 9)
  end

  def test_a_new_state_or_direction_begins_at_once_from_its_start
    frames = { idle: [frame(:red, 20), frame(:red, 999)],
               run: { down: [frame(:green, 999), frame(:red, 999)], up: [frame(:blue, 999)] } }
    hero = animated(frames, StateComponent.new, DirectionComponent.new)
    step 3
    hero.state.state = :run

    assert_equal "g", colors(hero, 1)
    hero.direction.direction = :up
    assert_equal "b", colors(hero, 1)
    hero.state.state = :unheard_of
    assert_equal "b", colors(hero, 1)
  end

  def test_one_that_does_not_loop_finishes_on_its_last_frame
    flash = animated([frame(:red, 30), frame(:green, 30)])
    flash.animation.loop = false

    assert_equal [false, false, false, true], watch(4) { flash.animation.finished? }
    assert_equal "ggg", colors(flash, 3)
  end

  def test_it_stands_still_in_a_pause_and_is_drawn
    lamp = animated([frame(:red, 60), frame(:blue, 999)])
    [Game, @system].each do |paused|
      step
      paused.pause
      step 10
      paused.resume
    end

    assert_equal "rb", colors(lamp, 2)
    assert_equal [0, 0, 255], pixel(2, 2)
  end

  def test_a_games_own_animation_system_wins_and_works
    refute_equal Carmine::AnimationSystem, AnimationSystem
    Scene.add_system(AnimationSystem.new)
    frames = { idle: [frame(:red), frame(:green, 40)] }
    lamp = put(SpriteComponent.new, AnimationComponent.new(frames:), StateComponent.new)

    assert_equal "gggrg", colors(lamp, 5)
  end

  def test_a_state_may_be_a_string
    frame = { sprite: Image.load("images/red.bmp"), duration: 5 }

    assert_equal frame, AnimationComponent.new(frames: { idle: { "up" => [frame] } }).current_frame("idle", :up)
  end

  private

  def frame(color, duration = nil) = { sprite: Image.load("./images/#{color}.bmp"), duration: }.compact
  def colors(entity, frames) = watch(frames) { File.basename(entity.sprite.sprite.path)[0] }.join

  def animated(frames, *components)
    Scene.add_system(@system = Carmine::AnimationSystem.new)
    put(SpriteComponent.new, AnimationComponent.new(frames:), *components)
  end
end
