extends Spatial

var hunger := 1.0 + randf()
var energy := 2.0 + randf()


func _process(dt: float) -> void:
	var best := 1e9
	for choice in 8:
		var gap: float = hunger - choice * 0.37
		var cost: float = gap * gap + energy * 0.1 * choice
		if cost < best:
			best = cost
	hunger = hunger * 0.99 + best * dt
	energy = energy * 0.98 + dt
