# frozen_string_literal: true

# What the random programs call, and the values that they are given.
SPEED = 2.5
COUNT = 3
MODE = :run
GRAVITY = Vector3.new(0, -9.8, 0)
WIND = Vector3.new(1, 0, -0.0).freeze
TABLE = [1, 0.5, -2, 4.0].freeze
RATES = { idle: 0, run: 1.5 }.freeze
LOG = [] # rubocop:disable Style/MutableConstant

module Tuning
  DRAG = 0.98
end

module Helpers
  def mixed_in(value) = value * Tuning::DRAG
  def scaled(value, by: 2, plus: by * 0.5) = (value * by) + plus
  def doubled(value, other = value) = value + other
  def twice(value) = yield(yield(value))
  def pair(value) = [value + 1, value > 0 ? :run : :idle]

  def first_above(limit)
    4.times { |index| return index if index > limit }
    -1
  end
end

module Overrides
  def mixed_in(value) = super + 1
  def doubled(value, other = 1) = super(other, value) - 1
end

# Every value is drawn from one seeded sequence, and is shown exactly.
module Values
  DICE = Random.new(7)
  FLOATS = [0.0, -0.0, Float::NAN, -Float::NAN, Float::INFINITY, -Float::INFINITY, 1e-300, 5e-324, 1e300, -1e300, 0.5,
            -2.5, 0.49999999999999994, 2.675, -0.001, 2.0**53, 2.0**62, -2.0**62, 2.0**-255, 1.0].freeze
  INTEGERS = [0, -1, 2**31, 2**53, (2**53) + 1, -(2**53) - 1, (2**62) - 1, 2**62, -2**62, 2**61].freeze
  # Each vector has a number, so that one which is passed along can be told from a copy.
  VECTORS = {}.compare_by_identity
  TYPES = %i[float int number maybe bool symbol vector].freeze

  class << self
    def float = edge? ? pick(FLOATS) : DICE.rand(-4.0..4.0)
    def int = edge? ? pick(INTEGERS) : DICE.rand(-6..9)
    def number = bool ? float : int
    def maybe = (number if bool)
    def bool = DICE.rand < 0.5
    def symbol = pick([:idle, :run, :jump, "made#{DICE.rand(2)}".to_sym])
    def vector = edge? ? pick([GRAVITY, Vector3.zero]) : Vector3.new(float, float, float)
    def pick(choices) = choices.sample(random: DICE)
    def edge? = DICE.rand < 0.04

    # Most keep their values, so that one frame builds on another.
    def stir(holder, all: false)
      TYPES.each { |type| holder.send(:"#{type}=", send(type)) } if all || DICE.rand < 0.4
    end

    def of(holder) = show(TYPES.map { |type| holder.send(type) })
    def pose(object) = object.alive? ? show(object.transform.then { _1.position.to_a + _1.forward.to_a }) : "gone"

    def show(value)
      case value
      when Array then value.map { show(_1) }.join(" ")
      when Vector3 then "##{VECTORS[value] ||= VECTORS.size}(#{show(value.to_a)})"
      when Float then value.nan? ? [value].pack("G").unpack1("H*") : value.to_s
      else value.inspect
      end
    end

    def failure(error) = [error.class, error.message.gsub(/0x\h+/, ""), error.backtrace.grep(/scripts/).first(3)]
  end
end

class StatsComponent < Component
  attr_accessor :other, *Values::TYPES
end

class Creature < Behaviour
  include Helpers
  attr_accessor :other, :peer, :name, :ratio, :heading, *Values::TYPES

  field :pace, default: 1.5, min: 0, max: 10
  field :lives, default: 3
  field :angry, default: false
  field :gait, type: :select, default: :run, options: %i[idle run jump]
end

# Each random system calls `show` after its walk.
class RandomSystem < System
  include Helpers

  def show(entities, captured)
    puts "#{self.class} #{Values.show(captured)}"
    entities.select_with(:stats).each_with_index do |entity, index|
      place = entity.position.then { [_1.x, _1.y, _1.z, _1.prev_x, _1.prev_y, entity.velocity&.x, entity.velocity&.y] }
      puts "#{self.class}/#{index} #{Values.of(entity.stats)} #{Values.show(place)} #{Values.pose(entity)}"
      stir(entity)
    end
  end

  def stir(entity)
    Values.stir(entity.stats)
    entity.add(VelocityComponent.new(y: 0.5)) unless entity.velocity
    entity.transform.position = [1, 2.5, 0] if entity.transform.position.length > 1e4
  end
end
