# frozen_string_literal: true

require "support/game_case"

class EntitiesTest < GameCase
  def test_a_system_that_never_returns_is_stopped_and_the_others_go_on
    write "game.json", { script_budget_ms: 150 }
    write "scripts/stuck_system.rb", <<~RUBY
      class StuckSystem < System
        def update(entities, messages) = loop { entities.select_with(:position).each { _1.position.x += 1 } }
      end
    RUBY
    write "scripts/clock_system.rb", "class ClockSystem < System\ndef update(*) = p(Time.frame)\nend"
    set_up "entities.add(Entity.new(PositionComponent.new))\nadd_system StuckSystem.new, ClockSystem.new"
    result = play

    assert_equal %w[1 2 3], result.lines
    assert_diagnostic result, "scripts/stuck_system.rb:2: error: StuckSystem#update failed", "ScriptTimeout"
  end

  def test_the_games_own_classes_win_and_the_engine_keeps_working
    write "scripts/position_component.rb", "class PositionComponent < Component\nattr_accessor :x, :y, :floor\nend"
    write "scripts/system.rb", "module System\nend"
    set_up <<~RUBY
      box = -> { CollisionComponent.new(br_width: 10, br_height: 10) }
      hero = Entity.new(PositionComponent.new(x: 0, y: 0, floor: 2), VelocityComponent.new(x: 300), box.call)
      entities.add(hero, Entity.new(PositionComponent.new(x: 22, y: 0), SolidComponent.new, box.call))
      add_system VelocitySystem.new, CollisionSystem.new
      define_singleton_method(:late_update) { |dt| p [hero.position.x.round, hero.position.floor] }
    RUBY
    result = play

    assert_clean result
    assert_equal ["[5, 2]", "[10, 2]", "[12, 2]"], result.lines
  end

  def test_the_games_own_sprite_component_is_drawn_and_gives_a_box_its_size
    write "game.json", { window_width: 64, window_height: 32, background: "black" }
    write "scripts/sprite_component.rb", "class SpriteComponent < Component\nattr_accessor :sprite\nend"
    write "images/white.bmp", ["BM", 58, 0, 54, 40, 1, 1, 1, 24, 0, 4, 0, 0, 0, 0, 0xFFFFFF].pack("a2V6v2V7")
    set_up <<~RUBY
      kept, emptied, stripped = [0, 20, 40].map do |x|
        entities.add(Entity.new(PositionComponent.new(x:, y: 0), ScaleComponent.new(scale_x: 10, scale_y: 10),
                                SpriteComponent.new(sprite: Image.load("images/white.bmp")), CollisionComponent.new))
      end
      abort "no box" unless kept.collision.br_width == 1
      after(0.02) { emptied.sprite.sprite = nil }
      after(0.02) { stripped.delete(:sprite) }
    RUBY

    picture = screenshot
    assert_equal([255, 0, 0], [5, 25, 45].map { |x| picture[x, 5].first })
  end

  def test_a_missing_sprite_of_a_level_is_reported_and_the_level_plays
    write_level [{ name: "Sign", extras: { sprite: "images/sign.png" } }]
    result = play

    assert_status 0, result
    assert_diagnostic result, "scene.glb: error:", '"Sign"', "images/sign.png"
  end

  def test_entities_that_are_never_added_give_their_slots_back
    set_up <<~RUBY
      ids = Array.new(20) do
        GC.start
        Array.new(1000) { Entity.new(PositionComponent.new, VelocityComponent.new).id }.max
      end
      puts ids.max
    RUBY

    assert_operator Integer(play.out), :<, 5000
  end

  def test_a_long_query_visits_each_entity_that_still_matches_once
    set_up <<~RUBY
      all = Array.new(1000) { |x| entities.add(Entity.new(PositionComponent.new(x:))) }
      seen = []
      entities.select_with(:position).each { |entity| all[999 - (seen << entity).last.position.x].destroy }
      p seen == all.first(500)
    RUBY

    assert_equal %w[true], play.lines
  end

  def test_ready_made_systems_go_on_beside_the_games_own_components
    write "scripts/size_component.rb", "class SizeComponent < Component\nattr_accessor :width, :height\nend"
    write "scripts/direction_component.rb", "class DirectionComponent < Component\nattr_accessor :angle\nend"
    %w[solid timer].each { write "scripts/#{_1}_component.rb", "class #{_1.capitalize}Component < Component\nend" }
    set_up <<~RUBY
      box = -> { [CollisionComponent.new, SizeComponent.new(width: 10, height: 10)] }
      hero = Entity.new(PositionComponent.new, VelocityComponent.new(x: 300), box.call, DirectionComponent.new,
                        AnimationComponent.new, SpriteComponent.new, TimerComponent.new)
      entities.add(hero, Entity.new(PositionComponent.new(x: 22), box.call, SolidComponent.new))
      add_system VelocitySystem, CollisionSystem, AnimationSystem, TimerSystem
      define_singleton_method(:late_update) { |dt| p [hero.position.x.round, Scene.systems.all?(&:on)] }
    RUBY
    result = play

    assert_equal ["[5, true]", "[10, true]", "[12, true]"], result.lines
    assert_diagnostic result, "warning: the ready-made systems pass over the game's own TimerComponent"
  end

  def test_frames_and_actions_of_the_wrong_shape_are_explained
    set_up <<~RUBY
      entities.add Entity.new(SpriteComponent.new, AnimationComponent.new(frames: ["a.png"]),
                              InputComponent.new(keys_action: { left: :left }))
      add_system AnimationSystem, InputSystem
    RUBY
    result = play

    assert_includes result.err, "frames must be lists such as [{ sprite: image, duration: 100 }]"
    assert_includes result.err, "the action of :left must be a Hash such as { x: -1 }"
  end

  def test_many_mixed_messages_are_consumed_within_the_budget
    set_up <<~RUBY
      40_000.times { |index| messages << { message: index.even? ? :a : :b } }
      System.new.process(messages, :b)
      p messages.map { _1[:message] }.tally
    RUBY

    assert_equal ["{a: 20000}"], play.lines
  end

  private

  def set_up(code) = write("scripts/main_scene.rb", "class MainScene < SceneScript\ndef setup\n#{code}\nend\nend\n")
end
