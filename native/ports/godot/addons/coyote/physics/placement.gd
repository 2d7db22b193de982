extends RefCounted
## Keeps a character's node and its body together. The body has the true place, in 64 bits, and the node shows it.

const Shapes := preload("shapes.gd")

## From the node's origin to the middle of the feet.
var to_feet := Vector2.ZERO
## This and [member shown_velocity] were last written to the node. Anything else there was put by a script.
var shown_position := Vector2.INF
var shown_velocity := Vector2.ZERO
## How far the last tick took it.
var last_step := Vector2.ZERO

static var _told := PackedVector2Array()

var _node: CharacterBody2D
var _body: CoyotePhysicsBody
var _shapes: Shapes


func _init(node: CharacterBody2D, body: CoyotePhysicsBody) -> void:
	_node = node
	_body = body
	_shapes = Shapes.new(node)


## Gives the body's new rules the size of the shapes, or first gives the shape theirs. If that changes the box, the origin
## stays where it is, unless it [param keeps_feet].
func fit(is_sized_by_rules: bool, keeps_feet: bool) -> void:
	var before := to_feet
	if is_sized_by_rules:
		_shapes.resize(2 * Vector2(_body.rules.half_width, _body.rules.half_height))
	_shapes.measure()
	_take_box()
	if to_feet == before:
		return
	if keeps_feet and not was_moved():
		_node.global_position += before - to_feet
		shown_position = _node.global_position
	else:
		_place_body()


## Says once, in a debug build, how it moves if that is not as its shapes are. Call it after [method fit].
func describe() -> void:
	var size := _shapes.bounds.size
	if OS.is_debug_build() and not _shapes.are_the_box and size not in _told:
		_told.append(size)
		print("Coyote: %s keeps its shape, and moves as the box around it, %.1f × %.1f px." % [_node.name, size.x, size.y])


## Call it first in each physics frame. With no shape, the body meets nothing.
func look(trigger_mask: int) -> void:
	if _shapes.measure():
		_take_box()
		_place_body()
	if _shapes.is_solid:
		_body.space.look(_node, _node.collision_mask, trigger_mask, _body.rules.tile_size)
	else:
		_body.space.look(_node, 0, 0, _body.rules.tile_size)


func was_moved() -> bool:
	return _node.global_position != shown_position


func take_position() -> void:
	shown_position = _node.global_position
	_place_body()


func show(state: CoyoteState) -> void:
	var place := Vector2(_body.x - to_feet.x, -_body.y - to_feet.y)
	if place != shown_position:
		_node.global_position = place
		shown_position = _node.global_position
	show_velocity(state)
	if state.lowered > 0 or _shapes.squash > 0:
		_shapes.lower(state.lowered)


func show_velocity(state: CoyoteState) -> void:
	shown_velocity = Vector2(state.vx, -state.vy)
	_node.velocity = shown_velocity


## Shows it [param share] of the last tick back.
func show_earlier(share: float) -> void:
	_node.global_position -= last_step * share
	shown_position = _node.global_position


func tell_godot_of_contacts(input: CoyoteInput, state: CoyoteState, seconds: float) -> void:
	if _body.is_in_the_open_air and _node.get_slide_collision_count() == 0 and not _node.is_on_floor():
		return
	_shapes.tell_godot_of_contacts(Vector2(signf(input.x), 1.0 if state.vy <= 0 else -1.0), seconds)
	_node.velocity = shown_velocity


func _place_body() -> void:
	var origin := _node.global_position
	_body.place(origin.x + to_feet.x, -origin.y - to_feet.y)
	last_step = Vector2.ZERO


func _take_box() -> void:
	var rules := _body.rules
	var half := Vector2(rules.half_width, rules.half_height)
	var bounds := _shapes.bounds if _shapes.bounds.has_area() else Rect2(-half, 2 * half)
	# A shape has only 32 bits, so where it is the tuning's size the tuning's figures stay.
	if not bounds.size.is_equal_approx(2 * half):
		rules.half_width = bounds.size.x / 2
		rules.half_height = bounds.size.y / 2
	to_feet = Vector2(bounds.get_center().x, bounds.end.y)
