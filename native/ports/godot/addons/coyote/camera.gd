class_name CoyoteCamera
extends Camera2D
## The playground's camera. It follows a [CoyoteCharacter], keeps to the [CoyoteRoom] that it is in, and shakes.
##
## Add it under the character or anywhere in the level, or give this script to a camera that the game has. Its limits,
## zoom and offset stay the game's. It places itself, in place of Godot's own smoothing and drag margins.

const Search := preload("view/search.gd")

## However large they are set, the dead zone and the offsets take at most this share of the view.
const MOST_OF_VIEW := 0.8
const SNAP_SECONDS := 0.1
const LEAD_SECONDS := 0.4
const SHAKE_SECONDS := 0.35
## A sprite is taken to reach this many tiles beyond the box.
const DRAWN_MARGIN := 0.5
const FOOTHOLDS: Array[StringName] = [&"swim", &"ladder", &"climb", &"ledge"]

## With none, it is the one that the camera is under, or else the only one in the scene.
@export var character: CoyoteCharacter
## How long the camera takes to catch up.
@export_range(0, 1, 0.01, "suffix:s") var damping := 0.15
## How far it leads, in time at the present speed.
@export_range(0, 1, 0.01, "suffix:s") var look_ahead := 0.25
## How far it looks the way that the character faces.
@export_range(0, 128, 0.1, "or_greater", "suffix:px") var facing_offset := 0.0
## Moves the view from the character, with y down. Unlike [member Camera2D.offset], it stays within limits and rooms.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var aim_offset := Vector2.ZERO
## How far the character can go each way while the camera stays still.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var dead_zone := Vector2.ZERO
## The camera does not rise with a jump, but moves to the ground that is landed on.
@export var platform_snap := false
## How much a hard landing, a pound, a stomp or a death shakes the view.
@export_range(0, 3, 0.1) var shake := 0.0
## For a player who asks for it: no shake, look-ahead or facing offset, and a cut between rooms.
@export var reduces_motion := false

@export_group("Rooms")
## How long the view takes to move to the next room.
@export_range(0, 2, 0.05, "suffix:s") var room_time := 0.4
## Whether it zooms to fit a room that is about the view's size or smaller, as the playground does.
@export var fits_rooms := false
## How large a fitted room is drawn. At 1, it just fits.
@export_range(0.25, 4, 0.05) var room_zoom := 1.0

## The one that is shown, or null.
var room: CoyoteRoom

var _followed: CoyoteCharacter
var _should_search := true
var _is_placed := false
# With no slide or shake.
var _centre := Vector2.ZERO
# What the camera follows in the character's place.
var _anchor := Vector2.ZERO
# The y that the anchor snaps to.
var _ground := 0.0
var _stood_at := 0.0
var _last_target := Vector2.ZERO
var _lead := 0.0
# The way that the character last pushed the dead zone.
var _way := 1
var _slide_from := Vector2.ZERO
var _slide_from_fit := 1.0
# From 1 down to 0, as is _shake_left.
var _slide_left := 0.0
var _shake_left := 0.0
var _shake_size := 0.0
# What it has multiplied the zoom by and added to the offset, the game's own values, and what they came to.
var _fit := 1.0
var _own_zoom := Vector2.ONE
var _own_offset := Vector2.ZERO
var _shown_zoom := Vector2.INF
var _shown_offset := Vector2.INF


func _init() -> void:
	# With the character and after it, as physics interpolation needs.
	process_callback = CAMERA2D_PROCESS_PHYSICS
	process_physics_priority = 1


# Unlike _ready and _physics_process, this still runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_set_up()
	elif what == NOTIFICATION_PHYSICS_PROCESS:
		_advance(get_physics_process_delta_time())


## Goes straight to the character, as after moving it to another level.
func cut() -> void:
	_is_placed = false
	_advance(0.0)


## Shakes the view by so many pixels, whatever [member shake] is. A weaker shake does not cut a stronger one short.
func shake_by(pixels: float) -> void:
	if pixels > _shake_size * _shake_left:
		_shake_size = pixels
		_shake_left = 1.0


func _set_up() -> void:
	top_level = true
	anchor_mode = ANCHOR_MODE_DRAG_CENTER
	position_smoothing_enabled = false
	drag_horizontal_enabled = false
	drag_vertical_enabled = false
	set_physics_process(true)
	if not get_tree().node_added.is_connected(_notice):
		get_tree().node_added.connect(_notice)
	# By then the game has placed its character and set the limits.
	cut.call_deferred()


func _notice(node: Node) -> void:
	_should_search = _should_search or node is CoyoteCharacter


# Returns whether there is a character to follow.
func _take_hold() -> bool:
	if not is_instance_valid(character):
		character = Search.character_for(self) if _should_search else null
		_should_search = character != null
	if character == null or not character.is_inside_tree() or not character.is_node_ready():
		return false
	if character != _followed:
		if is_instance_valid(_followed):
			_listen(&"disconnect")
		_followed = character
		_listen(&"connect")
		_is_placed = false
	return true


func _listen(how: StringName) -> void:
	_followed.call(how, &"landed", _on_landed)
	_followed.call(how, &"respawned", _on_respawned)
	_followed.call(how, &"stomped", _feel.bind(0.2))
	_followed.call(how, &"pounded", _feel.bind(0.4))
	_followed.call(how, &"died", _feel.bind(0.5))


func _feel(tiles: float) -> void:
	shake_by(tiles * _followed.rules.tile_size * shake)


func _on_landed(speed: float) -> void:
	var tile := _followed.rules.tile_size
	var drop := (_last_target.y - _stood_at) / tile
	# A glide or a slide down a wall ends softly, however long it was.
	if drop >= 4 and speed > 10 * tile:
		_feel(minf(drop / 30, 0.35))


func _on_respawned() -> void:
	_begin_at(_standing_box().get_center())
	_is_placed = _is_placed and not reduces_motion


func _begin_at(target: Vector2) -> void:
	_anchor = target
	_last_target = target
	_ground = target.y
	_stood_at = target.y


# A crouch does not move the view.
func _standing_box() -> Rect2:
	return _followed.box().grow_side(SIDE_TOP, _followed.state.lowered)


func _advance(seconds: float) -> void:
	if not is_inside_tree() or not _take_hold():
		return
	if zoom != _shown_zoom:
		_own_zoom = zoom
	if offset != _shown_offset:
		_own_offset = offset
	var box := _standing_box()
	var target := box.get_center()
	if not _is_placed:
		_begin_at(target)
	elif character.state.grounded or character.is_suspended or character.pose in FOOTHOLDS:
		# Ground is sensed at the start of a tick, and by its end a jump may have left it.
		_ground = _last_target.y
		_stood_at = _ground
	_last_target = target

	var is_new_room := _enter_room(target)
	var view := get_viewport_rect().size / _own_zoom.abs()
	var fit := _fit_of(view)
	var half := view / fit / 2
	var limits := _limits()
	var bounds := limits if room == null else room.bounds()
	var goal := _within(_aim(target, half, seconds), bounds.position + half, bounds.end - half)
	var body := box.grow(DRAWN_MARGIN * character.rules.tile_size)
	# The camera does not look past an edge for a sprite's sake, nor follow a fall out of the level.
	var least := Vector2(minf(body.end.x, bounds.end.x), minf(body.end.y, maxf(bounds.end.y, target.y))) - half
	var most := Vector2(maxf(body.position.x, bounds.position.x), body.position.y) + half
	goal = _within(_within(goal, least, most), limits.position + half, limits.end - half)

	var eased := _centre.lerp(goal, _easing(seconds, damping)) if _is_placed and not is_new_room else goal
	# However slow the camera, the character stays in view.
	var slack := half * Vector2(0.45, 0.6)
	_centre = _within(eased.clamp(goal - slack, goal + slack), least, most)
	_centre = _within(_centre, limits.position + half, limits.end - half)
	_show(fit, half, seconds)
	_is_placed = true


# Returns whether it is another one, which begins a slide.
func _enter_room(target: Vector2) -> bool:
	var former := room if is_instance_valid(room) else null
	var passed: CoyoteRoom = null
	room = null
	for each: CoyoteRoom in get_tree().get_nodes_in_group(CoyoteRoom.GROUP):
		var bounds := each.bounds()
		if target.x < bounds.position.x or target.x > bounds.end.x or each.get_viewport() != get_viewport():
			continue
		# Where rooms overlap, it keeps the one that it has. Nor does a jump over a room, or a fall under it, leave it.
		if target.y >= bounds.position.y and target.y <= bounds.end.y:
			room = each if room == null or each == former else room
		elif each == former and not character.state.grounded:
			passed = each
	room = room if room != null else passed
	if room != former and _is_placed:
		_slide_from = global_position
		_slide_from_fit = _fit
		_slide_left = 1.0
	return room != former


func _fit_of(view: Vector2) -> float:
	if not fits_rooms or room == null or not room.bounds().has_area():
		return 1.0
	var shares := view * room_zoom / room.bounds().size
	var whole := minf(shares.x, shares.y)
	return minf(whole, 2.2) if whole >= 0.78 else 1.0


func _limits() -> Rect2:
	# Godot 4.5 added the switch.
	if get(&"limit_enabled") == false:
		return Rect2(-1e7, -1e7, 2e7, 2e7)
	return Rect2(limit_left, limit_top, limit_right - limit_left, limit_bottom - limit_top)


# The anchor with the offsets and the look-ahead, before any edge holds the camera back.
func _aim(target: Vector2, half: Vector2, seconds: float) -> Vector2:
	var most := MOST_OF_VIEW * half
	var reach := (dead_zone / 2).clamp(Vector2.ZERO, most)
	var up := most.y if platform_snap else reach.y
	var pushed_to := _anchor.clamp(target - reach, target + reach).x
	# Inside the dead zone, neither turning nor running moves the camera.
	var is_pushed := reach.x == 0 or not _is_placed or pushed_to != _anchor.x
	if is_pushed:
		_way = character.facing
	_ground = clampf(_ground, target.y - reach.y, target.y + up) if platform_snap else _anchor.y
	var snapped_to := lerpf(_anchor.y, _ground, _easing(seconds, SNAP_SECONDS))
	_anchor = Vector2(pushed_to, clampf(snapped_to, target.y - reach.y, target.y + up))

	var ahead := (character.velocity.x * look_ahead if is_pushed else 0.0) + _way * facing_offset
	var wanted := 0.0 if reduces_motion else clampf(ahead, -half.x / 2, half.x / 2)
	_lead = lerpf(_lead, wanted, _easing(seconds, LEAD_SECONDS) if _is_placed else 1.0)
	return _anchor + Vector2(_lead, -half.y / 6) + aim_offset.clamp(-most, most)


# Lays the slide between rooms and the shake over the view.
func _show(fit: float, half: Vector2, seconds: float) -> void:
	var moves := _is_placed and not reduces_motion
	_slide_left = maxf(_slide_left - seconds / room_time, 0.0) if moves and room_time > 0 else 0.0
	_shake_left = maxf(_shake_left - seconds / SHAKE_SECONDS, 0.0) if moves else 0.0
	var old := smoothstep(0.0, 1.0, _slide_left)
	var before := global_position
	_fit = lerpf(fit, _slide_from_fit, old)
	global_position = _centre.lerp(_slide_from, old)
	zoom = _own_zoom * _fit
	# Limits do not hold an offset back, so the view shakes at the edge of a level too.
	offset = _own_offset + _shake_size * _shake_left * Vector2(_wave(3.3 * _shake_left) / 2, -_wave(4.4 * _shake_left))
	_shown_zoom = zoom
	_shown_offset = offset
	if not _is_placed or before.distance_to(global_position) > half.y:
		force_update_scroll()
		reset_physics_interpolation()


# The share of the way to cover. It is close to 1 - exp(-t), at any frame rate.
static func _easing(seconds: float, time: float) -> float:
	if time <= 0:
		return 1.0
	var t := seconds / time
	return 1 - 1 / (1 + t + t * t / 2)


# As a clamp, but the middle of a range that has closed up.
static func _within(point: Vector2, low: Vector2, high: Vector2) -> Vector2:
	for axis in 2:
		point[axis] = clampf(point[axis], low[axis], high[axis]) if low[axis] <= high[axis] else (low[axis] + high[axis]) / 2
	return point


static func _wave(turns: float) -> float:
	var part := 2 * fposmod(turns, 1.0) - 1
	return -4 * part * (1 - absf(part))
