class Goal < Behaviour
  CONFETTI = %i[gold crimson white deepskyblue]

  def on_trigger_enter(other)
    return unless other.tag?(:player)

    CONFETTI.each { |color| Spark.burst(transform.position, color:, count: 15, speed: 4.0, life: 1.8) }
    destroy
    find!("Race").get_component(Race).finish
  end
end
