extends RefCounted
## Begins, steps and ends one character's [CoyoteMove]s. A move's own code may call any of this.

## Two moves that hand over to each other for ever must not hang the game.
const MOST_HAND_OVERS := 8

var known: Array[CoyoteMove] = []
var running: CoyoteMove
## Whether a move's own code is running.
var is_calling: bool:
	get:
		return _depth > 0

var _character: CoyoteCharacter
var _take_motion: Callable
var _depth := 0
var _is_making_way := false


## [param take_motion] is called after a move's code, to take up the position and the velocity that it set.
func _init(character: CoyoteCharacter, take_motion: Callable) -> void:
	_character = character
	_take_motion = take_motion


func has_any() -> bool:
	return running != null or not known.is_empty()


func start(move: CoyoteMove) -> void:
	# A move that starts another as it ends does not get ahead of the one that ended it.
	if _is_making_way:
		return
	_is_making_way = true
	stop()
	_is_making_way = false
	if _character.is_dead or _character.is_suspended:
		return
	running = move
	_call(move.begin.bind(_character))


func stop() -> void:
	var move := running
	running = null
	if move != null:
		_call(move.end.bind(_character))


## Call it before each tick. Afterwards, [member running] is the move that has the tick, if one does.
func step(input: CoyoteInput, seconds: float) -> void:
	# A stomp has its bounce first.
	if running == null and not _character.state.stomp_is_due:
		for move: CoyoteMove in known.duplicate():
			if running == null and move.starts(_character, input):
				start(move)
	# A move that another hands over to has its first step at once.
	for turn in MOST_HAND_OVERS:
		var stepped := running
		if stepped != null and not _call(stepped.step.bind(_character, input, seconds)) and running == stepped:
			stop()
		if running == null or running == stepped:
			return


func _call(code: Callable) -> Variant:
	_depth += 1
	var answer: Variant = code.call()
	_take_motion.call()
	_depth -= 1
	return answer
