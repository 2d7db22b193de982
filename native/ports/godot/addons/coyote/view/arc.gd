extends RefCounted
## One jump, as the motor makes it on the game's own colliders. It is run a tick at a time, so that no frame takes long.

const RUN_UP_SECONDS := 30
const FLIGHT_SECONDS := 10


## Level ground without end, on which to get up to speed.
class Treadmill:
	extends CoyoteBody

	var _ground := Ground.new()

	func ground(_state: CoyoteState) -> Ground:
		return _ground

	func move(_state: CoyoteState, _dx: float, _dy: float, _nudges: CoyoteNudges) -> float:
		return 0.0


## One of full, tapped, running, multi, dash, sprint and glide.
var kind: StringName
## The middle of the feet after each tick, in the world.
var points := PackedVector2Array()
var is_done := false
## Whether it ends in a hazard or a fall out of the level.
var is_deadly := false

var _rules: CoyoteRules
var _body: CoyotePhysicsBody
var _side: int
var _state := CoyoteState.new()
var _treadmill := Treadmill.new()
var _ticks := 0


## Those that the rules have a use for.
static func kinds_for(rules: CoyoteRules) -> Array[StringName]:
	var kinds: Array[StringName] = [&"full", &"tapped", &"running"]
	var extras := {&"multi": rules.air_jumps > 0, &"dash": rules.dashes > 0, &"sprint": rules.run_button, &"glide": rules.glide}
	for extra: StringName in extras:
		if extras[extra]:
			kinds.append(extra)
	return kinds


## [param body] is a copy of its own, which stands on the ground.
func _init(of_kind: StringName, rules: CoyoteRules, body: CoyoteBody, side: int) -> void:
	kind = of_kind
	_rules = rules
	_body = body as CoyotePhysicsBody
	_side = side
	_state.facing = side
	points.append(Vector2(_body.x, -_body.y))


## Call it in a physics frame.
func advance() -> void:
	if _treadmill != null:
		_run_up()
	else:
		_fly()


# Until the speed stops rising.
func _run_up() -> void:
	var before := absf(_state.vx)
	var was_slow := _state.run_slow_ticks_left > 0
	CoyoteMotor.tick(_rules, _treadmill, _held(), _state)
	_ticks += 1
	var gains := absf(_state.vx) > before or was_slow or _state.run_slow_ticks_left > 0
	if not gains or _ticks >= RUN_UP_SECONDS * _rules.tick_rate:
		_treadmill = null
		_ticks = 0


func _fly() -> void:
	var input := _held()
	var has_peaked := _ticks > 0 and _state.vy <= 0 and _state.arc_wind_up == CoyoteState.WindUp.NONE
	input.jump_down = _ticks == 0 or (kind == &"multi" and has_peaked and _state.air_jumps_used < _rules.air_jumps)
	input.jump_up = (kind == &"tapped" and _ticks == 1) or (kind != &"glide" and _state.glide_active and not input.jump_down)
	input.dash_down = kind == &"dash" and has_peaked and _state.dashes_used == 0
	CoyoteMotor.tick(_rules, _body, input, _state)
	var has_landed := _ticks > 0 and _state.grounded and _state.vy <= 0 and _state.arc_wind_up == CoyoteState.WindUp.NONE
	_ticks += 1
	if not has_landed:
		points.append(Vector2(_body.x, -_body.y))
	is_deadly = _state.events & CoyoteEvent.DIED != 0
	var is_caught := _state.events & CoyoteEvent.SPRUNG != 0 or _state.mode == CoyoteState.Mode.LEDGE
	is_done = has_landed or is_deadly or is_caught or _ticks >= FLIGHT_SECONDS * _rules.tick_rate or _has_fallen_far()


# A pit with no bottom would take all of the time allowed.
func _has_fallen_far() -> bool:
	return points[-1].y - points[0].y > 24 * _rules.tile_size


func _held() -> CoyoteInput:
	var input := CoyoteInput.new()
	input.x = 0 if kind == &"full" else _side
	input.run = kind == &"sprint"
	return input
