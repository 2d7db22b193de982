extends RefCounted
## Sliding down a wall, and jumping off it.

const Fall := preload("fall.gd")
const Ground := preload("ground.gd")


## Notes a wall within reach of a wall jump, and returns whether the box touches one.
static func sense(rules: CoyoteRules, body: CoyoteBody, state: CoyoteState) -> bool:
	if state.wall_pushed_off * state.vx >= 0:
		state.wall_pushed_off = 0
	if state.grounded:
		state.wall_ticks_ago = CoyoteState.LONG_AGO
	if state.grounded or not rules.wall_jump:
		return false

	var nearest: CoyoteBody.Wall = null
	for side: int in [state.facing, -state.facing]:
		if side == state.wall_pushed_off:
			continue
		var wall := body.wall(state, side)
		if wall != null and (nearest == null or wall.gap < nearest.gap):
			nearest = wall
			state.wall_side = side
	if nearest == null:
		return false
	state.wall_ticks_ago = 0
	if not Ground.is_in_coyote_time(rules, state):
		# A wall jump takes the wall's speed only where that is its own way.
		state.lift_x = nearest.vx if nearest.vx * state.wall_side < 0 else 0.0
		state.lift_y = nearest.vy
	return nearest.gap == 0


## For a box that touches a wall: whether a slide goes on by itself, which it does until the player has pulled away for a time.
static func sticks(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> bool:
	if not rules.wall_stick:
		return false
	if not input.holds_toward(-state.wall_side):
		state.wall_stick_ticks_left = rules.ticks_in(rules.wall_stick_time)
		return state.wall_sliding
	return state.wall_sliding and state.wall_stick_ticks_left > 0


## [param before] is the last tick's vy.
static func slide(rules: CoyoteRules, holds_wall: bool, before: float, state: CoyoteState) -> void:
	state.wall_sliding = holds_wall and state.vy < 0
	if not state.wall_sliding:
		return
	var lowest := -rules.wall_slide_speed
	if rules.wall_slide_ramp_time > 0:
		var share := minf(state.wall_slide_time / rules.wall_slide_ramp_time, 1.0)
		lowest = Fall.eased_to(rules, lowest + minf(-rules.max_fall_speed - lowest, 0.0) * share, before)
	state.vy = maxf(state.vy, lowest)
	state.wall_slide_time = minf(state.wall_slide_time + rules.dt, rules.wall_slide_ramp_time)
	if rules.wall_refills:
		state.air_jumps_used = 0
		state.dashes_used = 0


static func kick_off(rules: CoyoteRules, away: float, up: float, locks: bool, state: CoyoteState) -> void:
	state.vx = -state.wall_side * away + state.lift_x
	state.carried_x = state.lift_x
	state.vy = up + maxf(state.lift_y, 0.0)
	state.facing = -state.wall_side
	state.wall_pushed_off = state.wall_side
	# The next tick is the first of the lock.
	state.wall_lock_ticks_left = rules.ticks_in(rules.wall_jump_lock_time) + 1 if locks else 0
	state.wall_sliding = false
