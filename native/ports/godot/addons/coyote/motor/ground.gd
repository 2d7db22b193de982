extends RefCounted
## Standing, landing and leaving the ground.
##
## On the ground, speed is relative to what the character stands on. In the air it is relative to the level, and
## carried_x is the part of it that came from the ground.


## Returns the ground, or null in the air.
static func sense(rules: CoyoteRules, body: CoyoteBody, state: CoyoteState) -> CoyoteBody.Ground:
	var ground := body.ground(state)
	state.ground_lifting_off = ground != null and state.vy > 0 and _is_leaving(ground, state)
	if ground == null or state.ground_lifting_off:
		if state.grounded:
			state.ground_ticks_ago = 0
			take_its_speed(rules, state)
		state.grounded = false
		return null

	var landed := not state.grounded
	if landed:
		state.events |= CoyoteEvent.LANDED
	state.grounded = true
	state.ground_coyote_available = true
	state.air_jumps_used = 0
	state.wall_lock_ticks_left = 0
	state.stamina_used = 0.0
	state.wall_slide_time = 0.0
	state.dash_exit_hanging = false
	state.arc_pace = CoyoteState.JumpPace.STANDING
	state.lift_x = ground.vx
	state.lift_y = ground.vy
	state.vy = minf(state.vy, 0.0)
	if landed or state.carried_x != 0:
		_join(rules, ground, state)
	return ground


static func is_in_coyote_time(rules: CoyoteRules, state: CoyoteState) -> bool:
	return state.ground_coyote_available and state.ground_ticks_ago < rules.ticks_in(rules.coyote_time)


## How fast the ground comes up under a box that goes along it at [param vx]. Ground that falls away counts as still.
static func rise_under(ground: CoyoteBody.Ground, vx: float) -> float:
	return maxf(ground.vy + ground.slope * vx, 0.0)


static func cosine_of(ground: CoyoteBody.Ground) -> float:
	return 1.0 / sqrt(1.0 + ground.slope * ground.slope)


## Takes along the speed of the ground last stood on. Doing so twice takes it once.
static func take_its_speed(rules: CoyoteRules, state: CoyoteState) -> void:
	var kept := state.lift_x * rules.platform_carry
	state.vx += kept - state.carried_x
	state.carried_x = kept


# Contact is ground unless the character is getting away from it. One that has had a tick to do so is wedged.
static func _is_leaving(ground: CoyoteBody.Ground, state: CoyoteState) -> bool:
	return not state.ground_lifting_off and state.mode != CoyoteState.Mode.LADDER and state.vy > rise_under(ground, state.vx)


# The feet grip: ground that goes another way does not make the character slide back, and no landing adds up to more
# than the top speed. So hopping on and off a platform gains nothing.
static func _join(rules: CoyoteRules, ground: CoyoteBody.Ground, state: CoyoteState) -> void:
	var own := state.own_vx()
	var least := minf(0.0, minf(own, state.vx))
	var most := maxf(0.0, maxf(own, state.vx))
	var limit := maxf(absf(own), rules.top_speed)
	state.vx = clampf(clampf(state.vx - ground.vx, least, most), -limit, limit)
	state.carried_x = 0.0
