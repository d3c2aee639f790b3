# Each gives microseconds. Contenders take turns, and each one's best turn counts.
module Workloads
  Box = Struct.new(:x, :y)

  class Mover
    attr_accessor :x, :y, :speed_x, :speed_y

    def initialize
      @x = @y = 1.5
      @speed_x = @speed_y = 2.5
    end
  end

  class MoveSystem < System
    def update(entities, _messages)
      seconds = dt
      entities.select_with(:position, :velocity).each do |entity|
        position = entity.position
        velocity = entity.velocity
        position.x += velocity.x * seconds
        position.y += velocity.y * seconds
      end
    end
  end

  class << self
    # A thousand boxes fill 1280 by 720, and ten thousand ten times that. Only the smaller has a baseline.
    def collision
      count = Integer(ARGV.fetch(1))
      boxes = scatter(count)
      entities = boxes.map { |box| add(box.x, box.y, CollisionComponent.new(br_width: 16, br_height: 16)) }
      system = CollisionSystem.new
      contenders = { carmine: -> { system.update(Scene.entities, []) } }
      if count <= 1000
        contenders[:over_entities] = -> { all_pairs_of(entities) }
        contenders[:over_structs] = -> { all_pairs(boxes) }
      end
      times = best(20, contenders) { shuffle(boxes, entities) }
      found = entities.sum { |entity| entity.collision.entities_colliding.size } / 2
      raise "the two found different pairs" if count <= 1000 && found != all_pairs(boxes)

      times
    end

    # The block waits for a frame. Compiling the system is spread over the first ones.
    def movement
      movers = Array.new(100_000) { Mover.new }
      100_000.times { add(1.5, 1.5, VelocityComponent.new(x: 2.5, y: 2.5)) }
      in_ruby = MoveSystem.new
      built_in = VelocitySystem.new
      100.times do
        in_ruby.update(Scene.entities, [])
        yield
      end
      best(40, { system: -> { in_ruby.update(Scene.entities, []) }, plain: -> { move(movers, Time.delta) },
                 VelocitySystem: -> { built_in.update(Scene.entities, []) } })
    end

    # With the collector's share, and the query that has to take them in.
    def creation
      batch = lambda do
        20_000.times { |index| add(index, 2, VelocityComponent.new(x: 1, y: 2)) }
        Scene.entities.select_with(:position, :velocity)
      end
      best(5, { entity: batch }).transform_values { |time| time / 20_000 }
    end

    private

    def add(x, y, component) = Scene.entities.add(Entity.new(PositionComponent.new(x:, y:), component))

    def scatter(count)
      side = Math.sqrt(count / 1000.0)
      Array.new(count) { Box.new(rand(1280 * side), rand(720 * side)) }
    end

    # Everything moves between turns, so that the processor cannot learn the answer.
    def shuffle(boxes, entities)
      boxes.replace(scatter(boxes.size)).zip(entities) do |box, entity|
        entity.position.x = box.x
        entity.position.y = box.y
      end
    end

    # The quickest that plain Ruby gets: a bare loop over Integers, with the size written in.
    def all_pairs(boxes)
      pairs = 0
      boxes.each_with_index do |a, index|
        while (b = boxes[index += 1])
          pairs += 1 if a.x < b.x + 16 && b.x < a.x + 16 && a.y < b.y + 16 && b.y < a.y + 16
        end
      end
      pairs
    end

    # As a game would write a collision system of its own.
    def all_pairs_of(entities)
      pairs = 0
      entities.each_with_index do |entity, index|
        a = entity.position
        while (b = entities[index += 1]&.position)
          pairs += 1 if a.x < b.x + 16 && b.x < a.x + 16 && a.y < b.y + 16 && b.y < a.y + 16
        end
      end
      pairs
    end

    def move(movers, seconds)
      movers.each do |mover|
        mover.x += mover.speed_x * seconds
        mover.y += mover.speed_y * seconds
      end
    end

    def best(turns, contenders)
      samples = Array.new(turns) do
        yield if block_given?
        contenders.transform_values { |contender| microseconds(&contender) }
      end
      contenders.to_h { |name, _| [name, samples.map { |sample| sample[name] }.min] }
    end

    def microseconds
      started = Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID, :float_microsecond)
      yield
      Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID, :float_microsecond) - started
    end
  end
end
