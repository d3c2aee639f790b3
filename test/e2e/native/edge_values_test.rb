# frozen_string_literal: true

require "native/native_case"

# Each operation on numbers, over every pair of the values where Ruby and the processor are likeliest to differ.
class EdgeValuesTest < NativeCase
  OPERATIONS = [
    *%w[+ - * / % < <= > >= == != <=> ===].map { "a #{_1} b" }, "a**b.clamp(-3, 3)", "a**2", "a**2.0", "a.fdiv(b)",
    "[a, b].min", "[a, b].max", "[a, 0, b].max", "a < b ? a : b", "a > b ? a : b", "a <= b ? b : a", "a.clamp(b, 1)",
    "a.clamp(-1.0, b)", "a.clamp(b..)", "a.between?(0, b)", "(0...b).cover?(a)", "[a].include?(b)",
    "Math.atan2(a, b)", "Math.hypot(a, b)", "(Vector3[a, b, 0] * b).x", "Vector3[a, b, 0].normalized.y",
    *%w[abs -@ floor ceil round round(2) to_i to_f zero? positive? finite?].map { "(a * b).#{_1}" },
    *%w[sqrt log log2 asin exp].map { "Math.#{_1}(a / b)" }
  ].freeze
  VALUES = "[0, 1, -1, 2, -7, 2**31, 2**53, 2**53 + 1, 2**62 - 1, -2**62, 2**62, 0.0, -0.0, 1.0, -1.0, 0.5, -2.5, " \
           "2.675, 5e-324, -1e-300, 2.0**-255, 1e300, 2.0**53, 2.0**62, Float::INFINITY, -Float::INFINITY, Float::NAN]"
  PAIRS = 27**2
  FRAMES = 9

  def test_every_pair
    groups = OPERATIONS.each_slice(7).to_a
    write "game.json", { script_budget_ms: 60_000 }
    write "scripts/main_scene.rb", <<~RUBY
      PAIRS = #{VALUES}.repeated_permutation(2).to_a.shuffle(random: Random.new(1))
      OPERATIONS = #{groups}
      #{groups.map.with_index { |operations, index| calculator(index, operations) }.join}
      class MainScene < SceneScript
        def setup
          #{HURRY}
          @all = OPERATIONS.each_index.flat_map do |group|
            OPERATIONS[group].each_index.to_a.product([*0...#{PAIRS / FRAMES}]).map do |choice, row|
              Scene.create.add_component(Object.const_get("Group\#{group}")).tap { _1.choose(choice, row) }
            end
          end
        end

        def late_update(dt) = puts(@all.map(&:take_result))
      end
    RUBY
    result = play_both(frames: FRAMES)

    assert_equal OPERATIONS.size * PAIRS, result.lines.uniq.size
    groups.each_index { assert_native result, "Group#{_1}#update" }
  end

  private

  def calculator(index, operations) = <<~RUBY
    class Group#{index} < Behaviour
      def choose(choice, row) = (@choice = choice; @result = nil; @a, @b = PAIRS[@pair = row * #{FRAMES}])

      def take_result
        result = @result.is_a?(Float) && @result.nan? ? [@result].pack("G").unpack1("H*") : @result.inspect
        "\#{OPERATIONS[#{index}][@choice]} for \#{@a}, \#{@b}: \#{result}".tap { @a, @b = PAIRS[@pair += 1] }
      end

      def update(dt)
        a, b = @a, @b
        @result = case @choice #{operations.map.with_index { "when #{_2} then #{_1}" }.join("\n")} end
      rescue => error
        @result = error
      end
    end
  RUBY
end
