extends RefCounted
## Clinging to a wall, climbing it, and hopping over its top.

const Fall := preload("fall.gd")
const Modes := preload("modes.gd")

## Of all the stamina. With less than this left, the character cannot take hold again.
const TIRED_SHARE := 2.0 / 11
## Of the speed of a fall, what is left on taking hold.
const SLIP_SHARE := 0.2
const HOP_TIME := 0.2


## From 0 to 1.
static func stamina_left(rules: CoyoteRules, state: CoyoteState) -> float:
	return maxf(1 - state.stamina_used / rules.stamina, 0.0) if rules.stamina > 0 else 1.0


static func spend_stamina(rules: CoyoteRules, seconds: float, state: CoyoteState) -> void:
	state.stamina_used = minf(state.stamina_used + seconds, rules.stamina)


## Takes hold of the wall ahead, climbs it, or lets go.
static func update(rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, state: CoyoteState) -> void:
	var is_climbing := state.mode == CoyoteState.Mode.CLIMB
	# With no wall jump to take it, a press on the tick of letting go is still a jump off the climb.
	var grips := input.grab or (is_climbing and input.jump_down and not rules.wall_jump)
	var wants := rules.wall_climb and grips and state.lowered == 0 and stamina_left(rules, state) > 0
	var wall: CoyoteBody.Wall = null
	if wants and (is_climbing or _may_grab(rules, state)):
		wall = body.wall(state, state.facing)
	if wall == null:
		if is_climbing:
			_let_go(rules, wants and state.climb_speed > 0, state)
		return
	if not is_climbing:
		Modes.enter(CoyoteState.Mode.CLIMB, rules, state)
		state.climb_speed = state.vy * SLIP_SHARE
		state.events |= CoyoteEvent.GRABBED_WALL
	_climb(rules, wall, input, state)


## Carries a hop onto the ledge by the width of the box, unless the player pulls away. Returns whether it did.
static func hop_over(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> bool:
	if state.grounded or input.holds_toward(-state.wall_side):
		state.hop_ticks_left = 0
	if state.hop_ticks_left == 0:
		return false
	state.vx = state.facing * minf(2 * rules.half_width / HOP_TIME, rules.top_speed) + state.carried_x
	return true


static func _may_grab(rules: CoyoteRules, state: CoyoteState) -> bool:
	return (
		state.mode == CoyoteState.Mode.FREE
		and state.vy <= 0
		and state.arc_wind_up == CoyoteState.WindUp.NONE
		and state.knockback_ticks_left == 0
		and state.hop_ticks_left == 0
		and state.facing * state.own_vx() >= 0
		and stamina_left(rules, state) >= TIRED_SHARE
	)


static func _climb(rules: CoyoteRules, wall: CoyoteBody.Wall, input: CoyoteInput, state: CoyoteState) -> void:
	var may_move := state.climb_delay_ticks_left == 0
	var goes_up := may_move and input.holds_up() and not wall.hazard_ahead
	var goes_down := may_move and input.holds_down() and not state.grounded
	var wanted := rules.climb_up_speed if goes_up else -rules.climb_down_speed if goes_down else 0.0
	state.climb_speed = Fall.approach(state.climb_speed, wanted, rules.gravity * rules.dt)
	if wall.hazard_ahead:
		state.climb_speed = minf(state.climb_speed, 0.0)
	if may_move and not goes_down:
		spend_stamina(rules, (1.0 if goes_up else rules.hang_cost_factor) * rules.dt, state)

	# It goes along with the wall, and closes any gap to it.
	state.carried_x = 0.0 if state.grounded else wall.vx
	state.vx = state.facing * minf(wall.gap * rules.tick_rate, rules.top_speed) + state.carried_x
	state.vy = state.climb_speed + wall.vy
	state.wall_side = state.facing
	if state.grounded:
		state.vy = maxf(state.vy, 0.0)
	else:
		state.ground_coyote_available = false
		state.lift_y = wall.vy


static func _let_go(rules: CoyoteRules, hops: bool, state: CoyoteState) -> void:
	Modes.enter(CoyoteState.Mode.FREE, rules, state)
	state.vx = state.carried_x
	state.launched = true
	if stamina_left(rules, state) == 0:
		state.events |= CoyoteEvent.TIRED
	if hops:
		state.vy = maxf(state.vy, rules.climb_hop_speed)
		state.hop_ticks_left = rules.ticks_in(HOP_TIME)
		state.events |= CoyoteEvent.HOPPED_OVER
