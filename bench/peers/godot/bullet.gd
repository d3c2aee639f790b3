extends Spatial

var damage: int


func _ready() -> void:
	damage = 3


func _process(_dt: float) -> void:
	queue_free()
