extends Spatial

var velocity := Vector3(3.0 + randf(), 2.0 + randf(), 0.0)


func _process(dt: float) -> void:
	var place := translation + velocity * dt
	if place.x > 50.0 or place.x < -50.0:
		velocity.x = -velocity.x
	if place.y > 50.0 or place.y < -50.0:
		velocity.y = -velocity.y
	translation = place
