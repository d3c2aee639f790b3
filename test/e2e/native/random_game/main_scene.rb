# frozen_string_literal: true

require_relative "shared"
require_relative "programs"

# Prints everything that the programs can change, after each frame.
class MainScene < SceneScript
  def setup
    Input.define_axis :zoom, :q, :e
    Input.define_action :dash, :left_shift
    @creatures = Array.new(4) { BEHAVIOURS.map { |kind| Array.new(16) { creature(kind) } } }.flatten
    @entities = []
    @creatures.group_by(&:class).each_value { |alike| alike.each { introduce(_1, alike) } }
    replenish
    add_system(*SYSTEMS)
  end

  def late_update(_dt)
    count_native_calls if Time.frame == 1 && Carmine.const_get(:Jit).hurry
    @creatures.each { show_creature(_1) }
    Values.pick(@creatures).game_object.destroy if @creatures.any?
    puts(LOG.map { Values.show(_1) }, Scene.checksum)
    LOG.clear
    replenish
  end

  private

  # How many calls of each program ran to their end as machine code.
  def count_native_calls
    counts = Hash.new(0)
    Carmine.const_get(:Jit)::Unit.prepend(Module.new do
      define_method(:tally) do |number, count, *rest|
        counts[self] += count if number == 0
        super(number, count, *rest)
      end
    end)
    at_exit { File.write("counts.txt", counts.values.join(" ")) }
  end

  def creature(kind)
    body = { shape: :cube, body: Values.pick(%i[dynamic kinematic]) } if Values::DICE.rand < 0.06
    object = Scene.create(position: Array.new(3) { Values::DICE.rand(-90.0..90.0) }, **body.to_h)
    object.props[:weight] = Values.pick([2, 0.25]) if Values.bool
    object.parent = @previous if !body && Values::DICE.rand < 0.15
    @previous = object
    settings = Values.bool ? { pace: Values.pick([2, 4.5]), gait: Values.pick([:idle, "jump"]), angry: true } : {}
    object.add_component(kind, **settings).tap { Values.stir(_1, all: true) }
  end

  def introduce(creature, alike)
    creature.peer = Values::DICE.rand < 0.2 ? creature : Values.pick(alike)
    creature.other = creature.peer.game_object
    creature.name = :"#{creature.class}/#{alike.index(creature)}"
    creature.ratio = 0.5
    creature.heading = GRAVITY
  end

  def replenish
    @entities.select!(&:alive?)
    @entities << entity while SYSTEMS.any? && @entities.size < 260
    @entities.each { _1.stats.other = Values.pick(@entities) unless _1.stats.other&.alive? }
  end

  def entity
    stats = StatsComponent.new.tap { Values.stir(_1, all: true) }
    entities.add Entity.new(stats, PositionComponent.new(x: Values::DICE.rand(9), y: 0.5), VelocityComponent.new(x: 3))
  end

  def show_creature(creature)
    puts "#{creature.name} #{Values.of(creature)} #{Values.show([creature.ratio, creature.heading])} " \
         "#{Values.pose(creature.game_object)}"
    Values.stir(creature)
    creature.ratio = Values.float
    creature.heading = Values.vector if Values.bool
    settle(creature.game_object)
  end

  def settle(object)
    object.transform.local_position = [1, 2, 3] if object.alive? && object.transform.local_position.length > 1e4
  end
end
