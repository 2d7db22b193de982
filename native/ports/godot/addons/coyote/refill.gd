@tool
class_name CoyoteRefill
extends CoyoteThing
## Gives back air jumps, dashes and stamina to a character that has spent a jump or a dash. It is then gone for the
## tuning's [member CoyoteTuning.return_time].
##
## Its origin is its middle.

@warning_ignore("unused_signal")
signal taken(character: CoyoteCharacter)
@warning_ignore("unused_signal")
signal returned

var is_gone := false:
	set(value):
		is_gone = value
		modulate.a = 0.2 if value else 1.0


func _init() -> void:
	size = Vector2(14, 14)


func _rect() -> Rect2:
	return Rect2(-size / 2, size)


func _draw_look() -> void:
	var diamond := PackedVector2Array([Vector2.UP, Vector2(0.75, 0), Vector2.DOWN, Vector2(-0.75, 0)])
	draw_colored_polygon(Transform2D.IDENTITY.scaled(size / 2) * diamond, Color(0.1, 0.5, 0.36))
	draw_colored_polygon(Transform2D.IDENTITY.scaled(size / 3.2) * diamond, Color(0.45, 0.9, 0.66))
