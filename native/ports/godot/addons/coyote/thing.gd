@tool
class_name CoyoteThing
extends Node2D
## An upright rectangle that a [CoyoteCharacter] meets on the very tick that it gets there. It needs no collision shape.
##
## Its kinds are [CoyoteZone], [CoyoteCoin], [CoyoteRefill], [CoyoteEnemy] and [CoyoteHazard]. It ignores scale and rotation.

const INK := Color(0.153, 0.137, 0.22)

@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2(16, 16):
	set(value):
		size = value.abs()
		_fit()
		queue_redraw()
## Turn it off to give the node your own art, as children.
@export var draws_itself := true:
	set(value):
		draws_itself = value
		queue_redraw()
## A character finds it if its [member CoyoteCharacter.trigger_mask] has one of these.
@export_flags_2d_physics var layers := 1:
	set(value):
		layers = value
		_fit()

# Godot's physics finds the things that are near, so a level with many costs no more.
var _area: Area2D
var _collider: CollisionShape2D


# Unlike _ready and _draw, this still runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and _area == null and not Engine.is_editor_hint():
		_collider = CollisionShape2D.new()
		_collider.shape = RectangleShape2D.new()
		_area = Area2D.new()
		_area.monitoring = false
		_area.monitorable = false
		_area.input_pickable = false
		_area.add_child(_collider)
		_fit()
		add_child(_area, false, INTERNAL_MODE_FRONT)
	elif what == NOTIFICATION_DRAW and draws_itself:
		_draw_look()


## In the world, with y up.
func box() -> CoyoteBox:
	var corner := global_position + _rect().position
	return CoyoteBox.new(corner.x, -corner.y - size.y, corner.x + size.x, -corner.y)


# From its origin.
func _rect() -> Rect2:
	return Rect2(Vector2.ZERO, size)


func _draw_look() -> void:
	pass


func _fit() -> void:
	if _area == null:
		return
	_area.collision_layer = layers
	_collider.position = _rect().get_center()
	(_collider.shape as RectangleShape2D).size = size
