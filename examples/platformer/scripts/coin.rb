class Coin < Behaviour
  def update(dt)
    transform.rotate([0, 160 * dt, 0])
  end

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    find!("Race").get_component(Race).count_coin
    Spark.burst(transform.position, color: :gold)
    destroy
  end
end
