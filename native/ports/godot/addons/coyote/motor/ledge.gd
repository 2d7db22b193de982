extends RefCounted
## Hanging from a ledge, and climbing onto it.

const Modes := preload("modes.gd")
const Mode := CoyoteState.Mode
const Stage := CoyoteState.LedgeStage

## How fast the hands pull the box into place, in tiles/s.
const PULL_SPEED := 12.0
## How fast it comes down as it steps on, in tiles/s.
const SETTLING := 0.5


## Takes hold of the ledge ahead, hangs, climbs or lets go.
static func update(rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, state: CoyoteState) -> void:
	var is_on := state.mode == Mode.LEDGE
	if is_on and state.ledge_stage == Stage.CROSSING:
		if state.ledge_cross_ticks_left > 0:
			_step_on(rules, state)
		else:
			_let_go(rules, state)
		return
	var holds := rules.ledge_grab and (_keeps_hold(input, state) if is_on else _wants_one(rules, input, state))
	var ledge := body.ledge(state) if holds else null
	if ledge == null:
		if is_on:
			_let_go(rules, state)
		return

	if not is_on:
		# A fast fall would pass the hands' reach within a tick.
		var fall := (ledge.vy - state.vy) * rules.dt
		var is_in_reach := 2 * rules.half_height - ledge.to_top <= maxf(rules.ledge_reach, fall)
		if fall < 0 or not is_in_reach or not ledge.has_room:
			return
		Modes.enter(Mode.LEDGE, rules, state)
		state.events |= CoyoteEvent.GRABBED_WALL
	elif not ledge.has_room:
		state.ledge_stage = Stage.HANGING
	elif state.ledge_stage == Stage.HANGING and input.holds_up():
		state.ledge_stage = Stage.RISING
	elif state.ledge_stage == Stage.RISING and ledge.to_top <= 0:
		state.ledge_stage = Stage.CROSSING
		state.ledge_cross_ticks_left = maxi(rules.ticks_in(rules.ledge_climb_time / 2), 1)
		state.events |= CoyoteEvent.HOPPED_OVER
		_step_on(rules, state)
		return
	_hold(rules, ledge, state)


static func _wants_one(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> bool:
	return (
		state.mode == Mode.FREE
		and not state.grounded
		and input.holds_toward(state.facing)
		and not input.holds_down()
		and state.ledge_regrab_ticks_left == 0
		and state.lowered == 0
		and state.arc_wind_up == CoyoteState.WindUp.NONE
		and state.knockback_ticks_left == 0
		and state.hop_ticks_left == 0
		and not (input.grab and rules.wall_climb)
		and not state.stomp_is_due
	)


static func _keeps_hold(input: CoyoteInput, state: CoyoteState) -> bool:
	return not input.holds_down() and (not state.grounded or state.ledge_stage == Stage.RISING)


# It goes along with the ledge, and brings its hands or its feet level with the top.
static func _hold(rules: CoyoteRules, ledge: CoyoteBody.Ledge, state: CoyoteState) -> void:
	var pull := PULL_SPEED * rules.tile_size
	var height := 2 * rules.half_height
	var climbs := state.ledge_stage == Stage.RISING
	var way := ledge.to_top + 2 * absf(ledge.vy) * rules.dt if climbs else ledge.to_top - height
	# A hair more, so that rounding does not decide on which tick the feet arrive.
	var fastest := 1.001 * height / _half_time(rules) if climbs else pull
	state.lift_x = ledge.vx
	state.lift_y = ledge.vy
	state.carried_x = ledge.vx
	state.vx = state.facing * minf(ledge.gap * rules.tick_rate, pull) + ledge.vx
	state.vy = clampf(way * rules.tick_rate, -fastest, fastest) + ledge.vy
	state.air_jumps_used = 0
	state.dashes_used = 0
	state.ground_coyote_available = false


# The second half of a climb. The ledge is under the feet now, and no longer beside them.
static func _step_on(rules: CoyoteRules, state: CoyoteState) -> void:
	var across := minf(2 * rules.half_width, rules.tile_size)
	state.carried_x = 0.0 if state.grounded else state.lift_x
	state.vx = state.facing * across / _half_time(rules) + state.carried_x
	state.vy = 0.0 if state.grounded else minf(state.lift_y, 0.0) - SETTLING * rules.tile_size


static func _let_go(rules: CoyoteRules, state: CoyoteState) -> void:
	Modes.enter(Mode.FREE, rules, state)
	state.vx = state.carried_x
	state.vy = 0.0 if state.grounded else state.lift_y


static func _half_time(rules: CoyoteRules) -> float:
	return maxf(rules.ledge_climb_time / 2, rules.dt)
