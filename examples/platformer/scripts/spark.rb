# A fleck that flies out, falls and shrinks away.
class Spark < Behaviour
  SIZE = 0.22

  def self.burst(position, color:, count: 8, speed: 3.0, life: 0.5)
    count.times do
      direction = Vector3.new(rand(-1.0..1.0), rand(0.5..2.0), rand(-1.0..1.0))
      spark = Scene.create("Spark", shape: :cube, position:, scale: Vector3.one * SIZE, color:)
      spark.add_component(Spark, velocity: direction * speed, life:)
    end
  end

  def start
    @velocity = prop(:velocity)
    @life = @left = prop(:life)
  end

  def update(dt)
    @left -= dt
    return destroy if @left <= 0

    @velocity += Vector3.down * 12 * dt
    transform.position += @velocity * dt
    transform.rotate([400 * dt, 300 * dt, 0])
    transform.scale = Vector3.one * SIZE * @left / @life
  end
end
