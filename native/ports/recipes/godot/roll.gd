extends CoyoteMove
## On the ground, dash rolls. A jump or a wall ends it.

const SPEED := 260.0

var _seconds_left := 0.0

func _init() -> void:
	pose = &"roll"
	falls = true
	crouches = true

func starts(character: CoyoteCharacter, input: CoyoteInput) -> bool:
	return input.dash_down and character.is_on_floor()

func begin(character: CoyoteCharacter) -> void:
	_seconds_left = 0.4
	character.add_modifier(&"roll", ["crouch=true"])
	character.velocity.x = SPEED * character.facing

func step(character: CoyoteCharacter, input: CoyoteInput, seconds: float) -> bool:
	_seconds_left -= seconds
	return _seconds_left > 0 and character.velocity.x != 0 and not input.jump_down

func end(character: CoyoteCharacter) -> void:
	character.remove_modifier(&"roll")
