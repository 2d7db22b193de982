@tool
class_name CoyoteRoom
extends Node2D
## A rectangle that a camera keeps to while the character is in it. It does nothing to the character.
##
## Its origin is its top left corner. Every room is in the group [constant GROUP], for your own camera to find.

const GROUP := &"coyote_rooms"

@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2(480, 272):
	set(value):
		size = value.abs()
		queue_redraw()


func _init() -> void:
	add_to_group(GROUP)


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_rect(Rect2(Vector2.ZERO, size), Color.MEDIUM_PURPLE, false)


## In the world.
func bounds() -> Rect2:
	return Rect2(global_position, size)
