extends CoyoteMove
## Hold grab near a node of the group "hooks" to swing from it.

const REACH := 120.0

var _hook: Node2D
var _length := 0.0

func _init() -> void:
	pose = &"swing"
	falls = true

func starts(character: CoyoteCharacter, input: CoyoteInput) -> bool:
	for hook: Node2D in character.get_tree().get_nodes_in_group(&"hooks"):
		_length = character.global_position.distance_to(hook.global_position)
		if input.grab and _length < REACH:
			_hook = hook
			return true
	return false

func step(character: CoyoteCharacter, input: CoyoteInput, seconds: float) -> bool:
	if not input.grab or not is_instance_valid(_hook):
		return false
	# The rope takes away the speed that would stretch it.
	var rope := character.global_position - _hook.global_position
	var next := (rope + character.velocity * seconds).limit_length(_length)
	character.velocity = (next - rope) / seconds
	return true
