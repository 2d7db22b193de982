@tool
class_name CoyoteEnemy
extends CoyoteFoe
## Kills from the side or below. A character that comes down on it bounces, and it is then gone for the tuning's
## [member CoyoteTuning.return_time].

@warning_ignore("unused_signal")
signal stomped(character: CoyoteCharacter)
@warning_ignore("unused_signal")
signal returned

var is_gone := false:
	set(value):
		is_gone = value
		visible = not value


# A dome, whose smooth top says that it is safe to land on.
func _draw_look() -> void:
	var dome := PackedVector2Array([size, Vector2(0, size.y)])
	for step in 13:
		dome.append(size / 2 * (Vector2.ONE + Vector2.LEFT.rotated(PI * step / 12)))
	draw_colored_polygon(dome, Color(0.55, 0.3, 0.68))
	var eye := minf(size.x, size.y) / 7
	for x: float in [0.32, 0.68]:
		draw_circle(size * Vector2(x, 0.5), eye, Color.WHITE)
		draw_circle(size * Vector2(x, 0.52), eye / 2, INK)
