# Drives the car with the keyboard or a gamepad.
class Driver < Behaviour
  field :grass_speed, type: :number, default: 13.0, label: "Top speed off the road (m/s)"

  def start
    @rear_wheels = game_object.children.select { |wheel| wheel.name.start_with?("Rear") }
    recover_at(game_object)
  end

  def fixed_update(_dt)
    recover if Input.action_pressed?(:recover) || transform.y < -50 || stranded?
    on_grass = vehicle.grounded? && !on_road?
    bogged = on_grass && vehicle.speed > prop(:grass_speed)
    vehicle.drive(throttle: Input.axis(:vertical), steering: Input.axis(:horizontal),
                  brake: bogged ? 0.5 : 0, handbrake: Input.action?(:handbrake))
    kick_up("#8a744a90") if on_grass && vehicle.speed.abs > 4
    kick_up("#ffffff70") if sliding?
  end

  def on_collision_enter(other, contact)
    impact = contact.relative_velocity.dot(contact.normal).abs
    Camera.shake(strength: impact / 60) if impact > 6 && !other.rigidbody
  end

  # Notes where to put the car back on the road.
  def recover_at(place)
    @safe_position = place.transform.position + [0, 0.8, 0]
    @safe_rotation = place.transform.rotation
  end

  private

  # Setting a vehicle's position also stops it.
  def recover
    transform.position = @safe_position
    transform.rotation = @safe_rotation
  end

  def stranded? = transform.up.y < 0.3 && vehicle.velocity.length < 0.5
  def on_road? = Physics.raycast(transform.position, Vector3.down, 3, layers: :road)
  def sliding? = vehicle.grounded? && vehicle.velocity.dot(transform.right).abs > 4

  def kick_up(color)
    @rear_wheels.each { |wheel| Particles.burst(wheel, count: 1, color:, speed: 1.5, size: 0.6, gravity: -1) }
  end
end
