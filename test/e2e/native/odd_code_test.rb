# frozen_string_literal: true

require "native/native_case"

# Ruby that few games have. It may compile or not, but its result is Ruby's, and the compiler does not stumble.
class OddCodeTest < NativeCase
  CODE = <<~'RUBY'.lines(chomp: true)
    for a, b in [[1, 2], [3, @n]] do @r = a + b end
    for @r in [1, @n] do end
    i = 0; (i += 1; next if i == 2; @r = i) while i < 4; @r += i
    @r = (i = 0; while true do break i if (i += 1) > @n % 5 end)
    i = 0; begin; i += 1; raise "again" if i < 2; @r = i; rescue; retry; end
    i = 0; while (i += 1) < 4 do @r = i; redo if (i += 1) == 2 end
    @r = 1.step(5, 2) { |i| break i if i > @n % 5 }
    @r = 3.times { |i| 3.times { |j| return @r = i * j if i + j == @n % 5 } }
    a, (b, c), d = 1, [@n, 3]; @r = d || a + b + c
    a, *b = 1, 2, @n; @r = b.size
    a, b = @n; @r = b || a
    a, b = nil; @r = a
    @r = [[1, 2]].each { |a| break a.size }
    [[1, @n]].each { |a, b| @r = b }
    [[1, @n]].each { |a,| @r = a }
    @r = pair { |a| a }
    @r = pair { it }
    @r = pair { _1 }
    @r = pair { _1 + _2 }
    @r = pair { |a, b, c| c }
    @r = pair { |*a| a.size }
    @r = pair { |a, b = 5| b }
    @r = pair { 7 }
    @r = optional + optional(1) + optional(1, @n) + optional(1, 2, 3, 4)
    @r = keyed(a: @n) + keyed(c: 1, a: 2) + keyed(a: 1, b: nil)
    @r = keyed(b: 1)
    @r = keyed({ a: 1 })
    @r = optional(a: 1)
    @r = (self.value = @n)
    @r = [@n, 1][@n % 3] || [][0] || [1][-1] || [].max
    @r = @n.odd? ? (1..3) : nil
    @r = (@n.odd? ? [1, 2] : [3]).size
    @r = (@n.odd? ? "a" : nil).nil?
    @r = case @n % 3 when *[0, 1] then 1 else 2 end
    @r = case [@n, 2]; in [Integer => a, 2] then a end
    @r = (@n in 3 | 4)
    @r = case @n.odd? ? nil : 1.0 when nil then 0 when 1 then 1 end
    @r = case @n.odd? when true then 1 when false then 2 end
    @r = (1 if (@n % 4 == 1)..(@n % 4 == 2))
    @r = defined?(@missing) ? 1 : 2
    @r = @n > 3 == true
    @r = (@n > 3).equal?(@n > 5)
    @r = (@n > 3) & nil | (@n > 5)
    @r = nil.to_a.size + @n
    @r = 2**64 + @n
    @r = (2**62 - 1 + @n) - @n
    @r = @n * 1r
    @r = @n**-1
    @r = (-@n)**0.5
    @r = @n << (@n % 3) >> 70
    @r = Float::NAN.clamp(0, 1)
    @r = [Float::NAN].include?(Float::NAN)
    @r = [@n, nil].max
    @r = @n.clamp(0...5)
    @r = Vector3.new(1, "2", 3)
    v = Vector3.new(@n, 0, 0); @r = v.equal?(+v)
    v = Vector3.new(@n, 0, 0); @q = v; @r = @q.equal?(v)
    @r = Vector3.one == [1, 1, @n]
    @r = 1 + Vector3.one
    @r = (Heading.new(@n, 0, 0) + Vector3.one).x
    @r = (Vector3.one + HEADING).x + HEADING.turn
    @r = POINT.x + POINT[1]
    POINT.x += 1; @r = POINT.x
    @r = COUNTS[@n] + COUNTS.fetch(:a, 1)
    @r = BARE.nil?
    @r = !BARE == (BARE != 1)
    @r = Missing::THING
    @r = self.class::Missing
    @r = Secret::HIDDEN
    @r = ::Math::E + ::Comparable.instance_of?(Class).to_s.size
    @r = ghost(@n)
    @r = made(@n)
    @r = old_name(@n)
    @r = delegated
    @r = relayed
    @r = fibonacci(@n % 12)
    @r = depth(60)
    @r = -> { @n }.call
    @r = __method__
    @r = block_given?
    @r = (yield_self { 1 })
    @r = @n.then(&:succ)
    @r = 5.minutes + [1, @n].second
    transform.position = [1, 2]
    transform.x = nil
    transform.scale = @n; @r = transform.scale.x
    transform.look_at([0, 1, 0], Vector3::RIGHT); @r = transform.forward.y
    transform.x = 1e308; transform.translate([1e308, 0, 0])
    @r = 1; @fresh = @n; @r = @fresh
  RUBY

  BASE = <<~RUBY
    class Heading < Vector3; def turn = x * 2; end
    HEADING = Heading.new(1, 2, 3)
    POINT = Struct.new(:x, :y).new(1, 2)
    COUNTS = Hash.new(4)
    BARE = BasicObject.new
    module Secret; HIDDEN = 1; private_constant :HIDDEN; end
    class Integer; def minutes = self * 60; end
    class Array; def second = self[1]; end
    class Source; attr_reader :relayed; def initialize = @n = @relayed = -5; def delegated = @n; end

    class Base < Behaviour
      attr_reader :r
      def start = (@n = game_object.id % 7; @r = @q = nil)
      def late_update(dt) = @n += 1
      def pair = yield(@n, 2)
      def optional(a = 1, b = a + 1, *rest) = a + b + rest.size
      def keyed(a:, b: a * 2, c: 3) = a + (b || 0) + c
      def value=(given); 99; end
      def method_missing(name, *given) = name == :ghost ? given[0] : super
      define_method(:made) { |n| n + @n }
      %i[delegated relayed].each { define_method(_1, &Source.new.method(_1)) }
      def new_name(n) = n * 3
      alias old_name new_name
      def fibonacci(n) = n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)
      def depth(n) = n == 0 ? 0 : [1].each { return depth(n - 1) + 1 }
    end
  RUBY

  def test_it_is_never_wrong
    write "game.json", { script_budget_ms: 60_000 }
    classes = CODE.map.with_index do |code, index|
      "class Odd#{index} < Base\ndef update(dt)\n#{code}\nrescue => error\n@r = error.class\nend\nend\n"
    end
    write "scripts/main_scene.rb", <<~RUBY
      #{BASE}
      #{classes.join}
      class MainScene < SceneScript
        def setup = #{HURRY}

        # Four classes at a time, for five frames.
        def late_update(dt)
          @all&.group_by(&:class)&.each { |kind, alike| puts "\#{kind} \#{alike.map(&:r)}" }
          return unless Time.frame % 5 == 1

          @all&.each(&:destroy)
          Carmine.const_get(:Jit).forget
          @all = (0...#{CODE.size}).each_slice(4).to_a.fetch(Time.frame / 5, []).flat_map do |index|
            Array.new(#{CROWD}) { Scene.create.add_component(Object.const_get("Odd\#{index}")) }
          end
        end
      end
    RUBY
    result = play_both(frames: ((CODE.size / 4) + 2) * 5)
    found = notes(result).select { |hook, _| hook.end_with?("#update") }

    assert_empty reports(result)
    assert_equal CODE.size, found.size
    assert_operator found.values.grep(/\Anative/).size, :>, CODE.size / 4
  end

  private

  def explain(line) = CODE[line.to_s[/\d+/].to_i]
end
