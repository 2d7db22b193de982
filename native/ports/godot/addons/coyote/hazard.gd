@tool
class_name CoyoteHazard
extends CoyoteFoe
## Kills from every side.


# Teeth all round.
func _draw_look() -> void:
	var star := PackedVector2Array()
	for step in 24:
		var way := Vector2.UP.rotated(TAU * step / 24)
		way /= sqrt(maxf(absf(way.x), absf(way.y)))
		star.append(size / 2 * (Vector2.ONE + way * (1.0 if step % 2 == 0 else 0.68)))
	draw_colored_polygon(star, Color(0.82, 0.22, 0.25))
	draw_circle(size / 2, minf(size.x, size.y) / 7, INK)
