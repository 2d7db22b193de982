extends Node
## Records the player for Coyote's Match. Add a Node under your CharacterBody2D,
## give it this script, name your actions in the Inspector, and play.

@export var left := &"ui_left"
@export var right := &"ui_right"
@export var jump := &"ui_accept"

var _file: FileAccess
var _tick := 0


func _ready() -> void:
	_file = FileAccess.open("user://recording.csv", FileAccess.WRITE)
	_file.store_line("time,x,y,left,right,jump")
	print("Recording to ", _file.get_path_absolute())


# A child runs after its parent, so the player has made this tick's move.
func _physics_process(delta: float) -> void:
	var place := (get_parent() as Node2D).global_position
	var row := [_tick * delta, place.x, place.y, _held(left), _held(right), _held(jump)]
	_file.store_line("%.5f,%.3f,%.3f,%d,%d,%d" % row)
	_file.flush()
	_tick += 1


func _held(action: StringName) -> int:
	return int(Input.is_action_pressed(action) or Input.is_action_just_pressed(action))
