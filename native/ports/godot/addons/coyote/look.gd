extends Sprite2D
## Stand-in art, which shows how to drive your own from the character's signals and state. Delete it freely.

## How quickly a squash wears off, for each second.
const RECOVERY := 12.0
const POSE_STRETCHES: Dictionary[StringName, float] = {&"ledge": 1.12, &"glide": 0.75, &"pound": 1.3, &"swim": 0.9}

var _stretch := 1.0

@onready var _character: CoyoteCharacter = get_parent()


func _ready() -> void:
	_character.jumped.connect(func(_kind: StringName) -> void: _stretch = 1.25)
	_character.sprung.connect(func() -> void: _stretch = 1.4)
	_character.stomped.connect(func() -> void: _stretch = 1.3)
	_character.swam.connect(func() -> void: _stretch = 1.2)
	_character.landed.connect(func(speed: float) -> void: _stretch = maxf(1 - speed / _character.size.y / 90, 0.7))
	_character.pose_changed.connect(_tint)


func _physics_process(delta: float) -> void:
	var at_rest: float = POSE_STRETCHES.get(_character.pose, 1.0)
	_stretch = lerpf(_stretch, at_rest, 1 - exp(-RECOVERY * delta))
	var box := _character.size
	# The picture is a quarter taller than the box, for its ears. Its feet stay where they are.
	var drawn := box * Vector2(1 / _stretch, 1.25 * _stretch)
	scale = drawn / texture.get_size()
	position.y = (box.y + _character.state.lowered - drawn.y) / 2
	flip_h = _character.facing < 0


func _tint(pose: StringName) -> void:
	modulate = Color(1.3, 1.3, 1.3) if pose == &"dash" else Color.WHITE
