extends Camera2D
## Leads the character that is its parent, keeps to the [CoyoteRoom] that it is in, and cuts to it when it respawns.

## How far it leads, in time at the present speed.
@export_range(0, 1, 0.01, "suffix:s") var look_ahead := 0.25

var _room: CoyoteRoom

@onready var _character: CoyoteCharacter = get_parent()
@onready var _level := Rect2(limit_left, limit_top, limit_right - limit_left, limit_bottom - limit_top)


func _ready() -> void:
	_character.respawned.connect(_cut)
	_find_room()


func _physics_process(delta: float) -> void:
	position.x = lerpf(position.x, _character.velocity.x * look_ahead, 1 - exp(-3 * delta))
	_find_room()


func _cut() -> void:
	position.x = 0.0
	_find_room()
	reset_smoothing()
	reset_physics_interpolation()


# Where rooms overlap, it stays in the one that it is in.
func _find_room() -> void:
	var place := _character.global_position
	if is_instance_valid(_room) and _room.bounds().has_point(place):
		return
	_room = null
	for room: CoyoteRoom in get_tree().get_nodes_in_group(CoyoteRoom.GROUP):
		if room.bounds().has_point(place):
			_room = room
	var bounds := _level
	if _room != null:
		# A room that is smaller than the view is in its middle.
		var spare := (get_viewport_rect().size / zoom - _room.size).max(Vector2.ZERO) / 2
		bounds = _room.bounds().grow_individual(spare.x, spare.y, spare.x, spare.y)
	limit_left = floori(bounds.position.x)
	limit_top = floori(bounds.position.y)
	limit_right = ceili(bounds.end.x)
	limit_bottom = ceili(bounds.end.y)
