# The twin of games/workloads. Its arguments come in the variable WORKLOAD.
extends Spatial

const WARM_UP := 10

var workload: String
var count: int
var frames: int
var frame := 0
var started: float
var bullet: PackedScene


func _ready() -> void:
	var arguments := OS.get_environment("WORKLOAD").split(" ")
	workload = arguments[0]
	count = int(arguments[1])
	frames = int(arguments[3])
	if workload == "spawn":
		var template := Spatial.new()
		template.set_script(load("res://bullet.gd"))
		bullet = PackedScene.new()
		bullet.pack(template)
		template.free()
	else:
		populate(int(arguments[2]))


func _process(_dt: float) -> void:
	frame += 1
	if workload == "spawn":
		for index in count:
			var node: Spatial = bullet.instance()
			node.translation = Vector3(index, 0, 0)
			add_child(node)
	if frame == WARM_UP:
		started = cpu_milliseconds()
	elif frame == WARM_UP + frames:
		print(JSON.print({"ms": (cpu_milliseconds() - started) / frames}))
		get_tree().quit()


func populate(class_count: int) -> void:
	var scripts := []
	for _index in class_count:
		var script := GDScript.new()
		script.source_code = load("res://%s.gd" % workload).source_code
		script.reload()
		scripts.append(script)
	for index in count:
		var node: Spatial = scripts[index % class_count].new()
		node.translation = Vector3(index % 100 - 50, index / 100 % 100 - 50, 0)
		add_child(node)


func cpu_milliseconds() -> float:
	var file := File.new()
	file.open("/proc/self/schedstat", File.READ)
	return float(file.get_line().split(" ")[0]) / 1e6
