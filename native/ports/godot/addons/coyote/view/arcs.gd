extends RefCounted
## A character's jumps from where it last stood, kept up to date within a small share of each frame.

const Arc := preload("arc.gd")

const USEC_A_FRAME := 1500
## While it stands still, the level and the tuning may change.
const SECONDS_BETWEEN_LOOKS := 0.5

## The last whole set, or one that is still growing if the character has since stopped or left the ground elsewhere.
var shown: Array[Arc] = []

var _character: CoyoteCharacter
var _running: Array[Arc] = []
# Where it stood last, if the arcs from there have yet to be begun.
var _footing: CoyoteBody
var _rules: CoyoteRules
var _feet := Vector2.INF
var _side := 0
var _age := 0.0
# Whether it has moved or turned since the last set was begun.
var _has_moved := false


func _init(character: CoyoteCharacter) -> void:
	_character = character


## Call it in each physics frame, after the character has moved.
func advance(seconds: float) -> void:
	_age += seconds
	var before := Vector3(_feet.x, _feet.y, _side)
	_note_footing()
	var is_moving := Vector3(_feet.x, _feet.y, _side) != before
	_has_moved = _has_moved or is_moving
	# These are the arcs that will be looked at, so they do not wait for those from on the way.
	var has_settled := _has_moved and not is_moving
	if _footing != null and (_running.is_empty() or has_settled):
		_running = []
		for kind in Arc.kinds_for(_rules):
			_running.append(Arc.new(kind, _rules, _footing.copy(), _side))
		_footing = null
		_has_moved = false
		if has_settled:
			shown = _running
	var end := Time.get_ticks_usec() + USEC_A_FRAME
	for arc in _running:
		while not arc.is_done:
			arc.advance()
			if Time.get_ticks_usec() > end:
				return
	if not _running.is_empty():
		shown = _running
		_running = []


func _note_footing() -> void:
	var state := _character.state
	# On the tick of a jump or of a step off an edge, it is still grounded, and has left the ground.
	if not state.grounded or state.vy > 0 or _character.is_dead or _character.is_suspended or _character.swimming:
		return
	var body := _character.body_copy() as CoyotePhysicsBody
	var feet := Vector2(body.x, body.y)
	var is_unmoved := feet == _feet and _character.facing == _side and _character.rules == _rules
	if (is_unmoved and _age < SECONDS_BETWEEN_LOOKS) or not body.fits(0.0) or body.ground(state) == null:
		return
	_footing = body
	_rules = _character.rules
	_feet = feet
	_side = _character.facing
	_age = 0.0
