extends Spatial


func _process(_dt: float) -> void:
	pass
