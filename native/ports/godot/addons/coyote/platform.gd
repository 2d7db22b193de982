class_name CoyotePlatform
extends AnimatableBody2D
## A platform that goes from stop to stop on a timetable. A [CoyoteCharacter] rides any other moving body as well.

const Timetable := preload("timetable.gd")

## The places that it goes to after its own, in pixels from there.
@export var stops := PackedVector2Array()
@export_range(1, 500, 1, "or_greater", "suffix:px/s") var speed := 48.0
## The wait at each stop.
@export_range(0, 5, 0.05, "or_greater", "suffix:s") var pause := 0.0
## The share of a round trip that is already done at the start.
@export_range(0, 1, 0.01) var phase := 0.0
## Goes from the last stop straight to the first, instead of back the way it came.
@export var loops := false

var _timetable: Timetable
var _seconds := 0.0


func _ready() -> void:
	_timetable = Timetable.new(position, stops, speed, pause, phase, loops)
	_begin_at(_timetable.place_at(0.0))
	# A character begins then too.
	set_physics_process(false)
	set_physics_process.call_deferred(true)


func _physics_process(delta: float) -> void:
	_seconds += delta
	position = _timetable.place_at(_seconds)


# Moved in the usual way, it would get there a step late and at a great speed.
func _begin_at(place: Vector2) -> void:
	var syncs := sync_to_physics
	sync_to_physics = false
	PhysicsServer2D.body_set_mode(get_rid(), PhysicsServer2D.BODY_MODE_STATIC)
	position = place
	force_update_transform()
	PhysicsServer2D.body_set_mode(get_rid(), PhysicsServer2D.BODY_MODE_KINEMATIC)
	sync_to_physics = syncs
	reset_physics_interpolation()
