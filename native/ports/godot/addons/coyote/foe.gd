@tool
class_name CoyoteFoe
extends CoyoteThing
## What a [CoyoteEnemy] and a [CoyoteHazard] share. It keeps a timetable, as a [CoyotePlatform] does, is not solid, and kills.
##
## Its origin is its top left corner. With no stops, it is yours to move.

## The character has died of it.
@warning_ignore("unused_signal")
signal hit(character: CoyoteCharacter)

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

## How far it went in this physics frame, with y down.
var last_step := Vector2.ZERO

var _timetable: Timetable
var _seconds := 0.0
var _last_place := Vector2.ZERO
var _has_begun := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and not Engine.is_editor_hint():
		_begin()
	elif what == NOTIFICATION_PHYSICS_PROCESS and _has_begun:
		_seconds += get_physics_process_delta_time()
		if _timetable != null:
			position = _timetable.place_at(_seconds)
		last_step = global_position - _last_place
		_last_place = global_position


func _begin() -> void:
	if not stops.is_empty():
		_timetable = Timetable.new(position, stops, speed, pause, phase, loops)
		position = _timetable.place_at(0.0)
		reset_physics_interpolation()
	_last_place = global_position
	# It moves before any character does, and begins when they do.
	process_physics_priority -= 1
	set_physics_process(true)
	set_deferred(&"_has_begun", true)
