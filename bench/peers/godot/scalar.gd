extends Spatial

var speed_x := 3.0 + randf()
var speed_y := 2.0 + randf()


func _process(dt: float) -> void:
	var place := translation
	var x := place.x + speed_x * dt
	var y := place.y + speed_y * dt
	if x > 50.0 or x < -50.0:
		speed_x = -speed_x
	if y > 50.0 or y < -50.0:
		speed_y = -speed_y
	translation = Vector3(x, y, place.z)
