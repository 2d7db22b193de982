@tool
class_name CoyoteCoin
extends CoyoteThing
## Adds one to [member CoyoteCharacter.coins]. It stays collected through a death, and comes back at a restart.
##
## Its origin is its middle.

@warning_ignore("unused_signal")
signal collected(character: CoyoteCharacter)

var is_gone := false:
	set(value):
		is_gone = value
		visible = not value


func _init() -> void:
	size = Vector2(10, 10)


func _rect() -> Rect2:
	return Rect2(-size / 2, size)


func _draw_look() -> void:
	var radius := minf(size.x, size.y) / 2
	draw_circle(Vector2.ZERO, radius, Color(0.72, 0.48, 0.05))
	draw_circle(Vector2.ZERO, 0.78 * radius, Color(0.98, 0.77, 0.2))
	draw_rect(Rect2(Vector2(-0.12, -0.45) * radius, Vector2(0.24, 0.9) * radius), Color(0.72, 0.48, 0.05))
