@tool
class_name CoyoteCrumblingBlock
extends StaticBody2D
## Gives way [member CoyoteTuning.crumble_time] after a character stands on it or clings to it, or at once under a ground
## pound. It is then gone for [member CoyoteTuning.return_time].
##
## Its origin is its middle, and it needs no collision shape.

## It has begun to crumble.
@warning_ignore("unused_signal")
signal cracked
@warning_ignore("unused_signal")
signal crumbled
@warning_ignore("unused_signal")
signal returned

@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2(16, 16):
	set(value):
		size = value.abs()
		_shape.size = size
		queue_redraw()
## Turn it off to give the node your own art, as children.
@export var draws_itself := true:
	set(value):
		draws_itself = value
		queue_redraw()

var is_cracked := false:
	set(value):
		is_cracked = value
		queue_redraw()
var is_gone := false:
	set(value):
		is_gone = value
		is_cracked = false
		modulate.a = 0.15 if value else 1.0
		# Unlike a disabled shape, this holds from the next query on, and may be set from any signal.
		PhysicsServer2D.body_set_collision_layer(get_rid(), 0 if value else collision_layer)

var _shape := RectangleShape2D.new()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_shape.size = size
		shape_owner_add_shape(create_shape_owner(self), _shape)
	elif what == NOTIFICATION_DRAW and draws_itself:
		_draw_look()


## In the world, with y up.
func box() -> CoyoteBox:
	return CoyoteBox.new(0, 0, 0, 0).moved(global_position.x, -global_position.y).grown(size.x / 2, size.y / 2)


# Four stones, which come apart.
func _draw_look() -> void:
	var stone := size * (0.36 if is_cracked else 0.45)
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]:
		draw_rect(Rect2(corner * size / 4 - stone / 2, stone), Color(0.62, 0.45, 0.32))
