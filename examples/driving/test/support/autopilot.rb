# Drives round the circuit with the arrow keys, as a careful player would.
module Autopilot
  def car = find!("Car")
  def race = find!("Race").get_component(Race)

  def drive_until(frames: 3600)
    route = find_all(:waypoint).sort_by(&:name).map { |waypoint| waypoint.transform.position }
    route.rotate! until route.first.distance_to(car.transform.position) < 14
    step_until(frames:) do
      route.rotate! while route.first.distance_to(car.transform.position) < 14
      work_the_keys(bearing(route[0]), bearing(route[3]))
      yield
    end
  end

  private

  # From -1, straight left of the car, to 1.
  def bearing(point) = (point - car.transform.position).flat.normalized.dot(car.transform.right)

  def work_the_keys(near, far)
    safe_speed = 36 - (28 * far.abs)
    speed = car.vehicle.speed
    keys = { left: near < -0.05, right: near > 0.05, up: speed < safe_speed, down: speed > safe_speed + 2 }
    keys.each { |key, down| down ? key_down(key) : key_up(key) }
  end
end
