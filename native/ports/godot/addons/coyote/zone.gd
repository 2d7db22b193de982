@tool
class_name CoyoteZone
extends CoyoteThing
## A rectangle that changes the rules. How strong each kind is, is in the character's tuning.
##
## Ice, mud and a conveyor act on ground that is inside the rectangle, so lay them over it. The others act on a character
## whose middle is inside. Where zones overlap, they act in the order of the scene tree, and their flows add. Its origin is
## its top left corner.

## It has begun to act on the character.
@warning_ignore("unused_signal")
signal entered(character: CoyoteCharacter)
@warning_ignore("unused_signal")
signal exited(character: CoyoteCharacter)

const Kind := CoyoteTables.ZoneKind
const COLORS := {
	Kind.ICE: Color(0.62, 0.88, 1.0, 0.6),
	Kind.MUD: Color(0.45, 0.29, 0.13, 0.7),
	Kind.CONVEYOR: Color(0.95, 0.66, 0.2, 0.55),
	Kind.WATER: Color(0.2, 0.5, 0.9, 0.35),
	Kind.WIND: Color(0.45, 0.7, 0.68, 0.16),
	Kind.CUSTOM: Color(0.65, 0.45, 0.9, 0.2),
}

@export var kind := Kind.ICE:
	set(value):
		kind = value
		queue_redraw()
## Its flow, which a conveyor or a wind needs, and any changes of its own. They come before what its kind does.
@export var modifier: CoyoteModifier:
	set(value):
		modifier = value
		queue_redraw()


func _init() -> void:
	size = Vector2(64, 16)


func acts_on_ground() -> bool:
	return kind in CoyoteTables.GROUND_ZONES


# A tint, with arrows along the flow.
func _draw_look() -> void:
	var color: Color = COLORS[kind]
	draw_rect(_rect(), color)
	if modifier == null or modifier.flow == Vector2.ZERO or not _rect().has_area():
		return
	var spacing := maxf(minf(size.x, size.y) / (1 if acts_on_ground() else 3), maxf(size.x, size.y) / 64)
	var counts := (size / spacing).round().max(Vector2.ONE)
	var tip := modifier.flow.normalized() * minf(spacing, minf(size.x, size.y)) / 6
	var wing := 1.5 * tip.orthogonal()
	for column in int(counts.x):
		for row in int(counts.y):
			var at := size * Vector2(column + 0.5, row + 0.5) / counts
			draw_polyline([at - tip + wing, at + tip, at - tip - wing], Color(INK, 0.35), tip.length() / 2)
