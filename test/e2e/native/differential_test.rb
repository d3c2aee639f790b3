# frozen_string_literal: true

require "native/native_case"
require "native/random_program"

# Random programs give the same bits, objects, order and errors as machine code that they give in Ruby.
# For other programs, name their seeds: `NATIVE_SEEDS=100-150 bin/test test/e2e/native/differential_test.rb`.
class DifferentialTest < NativeCase
  SEEDS = ENV.fetch("NATIVE_SEEDS", "1-2").split("-").map { Integer(_1) }.then { _1.first.._1.last }
  TYPES = %w[float int number maybe bool symbol vector].freeze
  LOCALS = "a_float = 0.25; a_int = 2; a_number = 1; a_maybe = nil; a_bool = false; a_symbol = :idle; a_vector = WIND"
  CAPTURED = TYPES.map { "a_#{_1}" }.join(", ")

  BEHAVIOUR_WORDS = TYPES.to_h { [:"#{_1}!", ["@#{_1}", "@#{_1}", "a_#{_1}", "self.#{_1}", "@peer.#{_1}"]] }.merge(
    own?: %w[transform], other?: %w[@other], leave?: %w[return], name?: %w[@name],
    float?: ["@ratio", "prop(:pace)", "prop(:weight, 1.0)"], int?: ["prop(:lives)"], number?: ["prop(:weight, 1)"],
    bool?: ["prop(:angry)"], symbol?: ["prop(:gait)"], vector?: %w[heading], maybe?: ["prop(:weight)", "@never_set"]
  ).freeze
  BEHAVIOUR_STATEMENTS = ["@ratio = a_float + a_number", "@heading = <vector>", "@heading = a_vector"].freeze

  SYSTEM_WORDS = TYPES.to_h { [:"#{_1}!", ["stats.#{_1}", "entity.stats.#{_1}", "a_#{_1}"]] }.merge(
    own?: %w[entity.transform], other?: %w[stats.other], leave?: %w[next], name?: %w[:logged], int?: %w[@count],
    number?: %w[entity.position.x entity.position.y entity.position.z entity.velocity.x entity.velocity.y
                entity.position.prev_x entity.position.prev_y]
  ).freeze
  SYSTEM_STATEMENTS = [
    "entity.position.<axis> = <number>", "entity.position.x += entity.velocity.x * dt", "entity.position.y -= <int>",
    "entity.velocity.y = <number>", "@count += 1", "stats.other.destroy if stats.int == 8 && stats.symbol == :jump",
    "stats.other.delete(:velocity) if stats.int == 9 && stats.other.alive? && !stats.other.equal?(entity)"
  ].freeze

  SEEDS.each do |seed|
    define_method(:"test_behaviours_#{seed}") do
      random = Random.new(seed)
      check(Array.new(14) { behaviour("Random#{_1}", random) }, [], frames: 17)
    end

    define_method(:"test_systems_#{seed}") do
      random = Random.new(seed)
      check([], Array.new(7) { system("Random#{_1}", random) }, frames: 9)
    end
  end

  private

  def check(behaviours, systems, frames:)
    @programs_by_name = (behaviours + systems).to_h { [_1[/class (\w+)/, 1], _1] }
    names = @programs_by_name.keys.join(", ")
    write "game.json", { script_budget_ms: 60_000 }
    FileUtils.cp_r(File.join(__dir__, "random_game"), place("scripts"))
    write "scripts/programs.rb", <<~RUBY
      #{@programs_by_name.values.join}
      BEHAVIOURS = [#{names if systems.empty?}]
      SYSTEMS = [#{names if behaviours.empty?}]
    RUBY
    result = play_both(frames:)
    counts = File.read(File.join(folder, "counts.txt")).split.map(&:to_i)
    calls = frames * (systems.empty? ? 64 : 260)
    assert_operator counts.count { _1 * 3 > calls } * 2, :>, @programs_by_name.size,
                    "too little was native: #{counts}\n#{notes(result).values.join("\n")}"
  end

  def explain(line) = @programs_by_name[line.to_s[/Random\d+/]].to_s

  # One that does not rescue is reported and switched off.
  def behaviour(name, random)
    program = RandomProgram.new(random, BEHAVIOUR_WORDS, BEHAVIOUR_STATEMENTS)
    <<~RUBY
      class #{name} < Creature
      #{"include Overrides" if random.rand < 0.5}
      def #{%w[update update fixed_update].sample(random:)}(dt)
      #{LOCALS}
      #{program.body(random.rand(2..5))}
      own_method(dt, #{CAPTURED})
      #{"rescue => error\nLOG << [@name, *Values.failure(error)]" if random.rand < 0.85}
      end
      private def own_method(dt, #{CAPTURED})
      #{program.body(random.rand(1..2))}
      end
      end
    RUBY
  end

  def system(name, random)
    program = RandomProgram.new(random, SYSTEM_WORDS, SYSTEM_STATEMENTS * 2)
    <<~RUBY
      class #{name} < RandomSystem
      def update(entities, _messages)
      #{LOCALS}
      @count = 0
      entities.select_with(:stats, :velocity).each do |entity|
      stats = entity.stats
      #{program.body(random.rand(3..6))}
      rescue => error
      LOG << [:#{name}, *Values.failure(error)]
      #{LOCALS}
      end
      show(entities, [@count, #{CAPTURED}])
      end
      end
    RUBY
  end
end
