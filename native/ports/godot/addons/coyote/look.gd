extends Sprite2D
## Stand-in art, which fits itself to the character's box. A [CoyoteSprite] hides it, and drives your own.

const Squash := preload("view/squash.gd")

# As the character has it.
var _box := Rect2()

@onready var _character: CoyoteCharacter = get_parent()
@onready var _squash := Squash.new(_character)


func _physics_process(delta: float) -> void:
	if not visible:
		return
	_squash.advance(delta)
	# Meanwhile the game may spin or shrink the character, which the box knows nothing of.
	var is_free := not _character.is_suspended and not _character.is_dead
	if (is_free or not _box.has_area()) and _character.global_transform.determinant() != 0:
		_box = _character.global_transform.affine_inverse() * _character.box()
	# The picture is a quarter taller than the box, for its ears. Its feet stay where they are.
	var drawn := _box.size * Vector2(1, 1.25) * _squash.factors(1.0)
	scale = drawn / texture.get_size()
	position = Vector2(_box.get_center().x, _box.end.y - drawn.y / 2)
	flip_h = _character.facing < 0
	self_modulate = Color(1.3, 1.3, 1.3) if _character.pose == &"dash" else Color.WHITE
