extends SceneTree
## Plays the exported game, and prints the time of each physics frame that is the first with another acceleration.

var character: CoyoteCharacter
var last := 0.0


func _initialize() -> void:
	var scene: Node = load("res://main.tscn").instantiate()
	root.add_child(scene)
	character = scene.find_children("*", "CoyoteCharacter")[0]


func _physics_process(_delta: float) -> bool:
	var now := character.tuning.acceleration / character.tuning.tile_size
	if now != last:
		print("seen: %f %f" % [Time.get_unix_time_from_system() * 1000, now])
	last = now
	return false
