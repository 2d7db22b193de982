extends RefCounted
## What a press of jump does.

enum Rule { NONE, DROP, GROUND, COYOTE, WALL, AIR, CLIMB, LADDER, LEDGE, STROKE, SURFACE }

const Climb := preload("climb.gd")
const Ground := preload("ground.gd")
const Modes := preload("modes.gd")
const Swim := preload("swim.gd")
const TakeOff := preload("take_off.gd")
const Wall := preload("wall.gd")
const Mode := CoyoteState.Mode
const WindUp := CoyoteState.WindUp


static func note_button(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	if input.jump_down:
		state.press_ticks_ago = 0
		state.press_spent = false
		state.jump_held = true
	if input.jump_up:
		state.jump_held = false
		state.jump_release_ticks_left = rules.ticks_in(rules.release_delay)


## Which rule takes the pending press. The order of the tests is their priority.
static func choose_rule(rules: CoyoteRules, ground: CoyoteBody.Ground, input: CoyoteInput, state: CoyoteState) -> Rule:
	if state.arc_wind_up != WindUp.NONE:
		return Rule.NONE
	if not rules.jump_ends_dash and (state.mode == Mode.DASH or state.dash_exit_ticks_left > 0):
		return Rule.NONE
	if state.swim_active and not (state.grounded and input.holds_down() and not ground.firm):
		if state.press_spent:
			return Rule.NONE
		return Rule.SURFACE if Swim.is_at_surface(rules) else Rule.STROKE if rules.stroke_speed > 0 else Rule.NONE
	if state.grounded:
		if state.press_spent and rules.one_jump_per_press:
			return Rule.NONE
		if not input.holds_down() or ground.firm or state.dash_sliding:
			return Rule.GROUND
		return Rule.NONE if state.press_spent else Rule.DROP
	if state.press_spent or state.mode == Mode.POUND:
		return Rule.NONE
	if state.mode == Mode.LADDER:
		return Rule.LADDER
	if state.mode == Mode.LEDGE:
		return Rule.LEDGE
	if input.jump_down and Ground.is_in_coyote_time(rules, state):
		return Rule.COYOTE
	if _goes_up_wall(rules, input, state):
		return Rule.CLIMB
	# A wall in reach always counts on its own tick.
	if rules.wall_jump and state.wall_ticks_ago < maxi(rules.ticks_in(rules.wall_coyote_time), 1):
		return Rule.WALL
	# An air jump would add nothing to this bounce yet, so the press waits.
	if state.spring_bouncing and state.vy > rules.air_jump_speed:
		return Rule.NONE
	return Rule.AIR if state.air_jumps_used < rules.air_jumps else Rule.NONE


static func drop(body: CoyoteBody, state: CoyoteState) -> void:
	body.drop_through(state)
	_spend_press(state)
	state.press_ticks_ago = CoyoteState.LONG_AGO
	state.vy += minf(state.lift_y, 0.0)
	state.events |= CoyoteEvent.DROPPED


## The event of a jump with a wind-up comes with the press, and its speed later.
static func jump(
	rules: CoyoteRules, ground: CoyoteBody.Ground, rule: Rule, input: CoyoteInput, state: CoyoteState
) -> void:
	_spend_press(state)
	var before := state.vy
	var from_dash := state.mode == Mode.DASH
	var from_slide := state.dash_sliding
	var dash_side := state.dash_x if rules.dash_jumps and state.dash_y == 0 else 0
	var slope_share := state.run_slope_share
	# What moves a climber sideways is no speed of its own.
	if state.mode != Mode.FREE and state.mode != Mode.DASH:
		state.vx = state.carried_x
	if state.mode == Mode.LADDER:
		state.ladder_regrab_ticks_left = rules.ticks_in(CoyoteRules.DROP_TIME)
	Modes.enter(Mode.FREE, rules, state)
	Modes.interrupt(state)
	state.glide_active = false
	if state.press_ticks_ago > 0:
		state.events |= CoyoteEvent.BUFFERED

	var hold := rules.jump_hold_time
	match rule:
		Rule.GROUND, Rule.COYOTE:
			state.events |= CoyoteEvent.GROUND_JUMP if rule == Rule.GROUND else CoyoteEvent.COYOTE_JUMP
			if dash_side != 0:
				TakeOff.from_level_dash(rules, ground, input, dash_side, from_slide, state)
				state.events |= CoyoteEvent.DASH_JUMP | (CoyoteEvent.SLIDE_JUMP if from_slide else 0)
			elif rule == Rule.GROUND and not from_dash and _winds_up(rules, WindUp.GROUND, rules.wind_up_time, state):
				state.run_slope_share = slope_share
				return
			else:
				TakeOff.from_feet(rules, ground, input, from_dash, state)
		Rule.WALL:
			state.events |= CoyoteEvent.WALL_JUMP
			if rules.dash_jumps and state.wall_bounce_ticks_left > 0:
				Wall.kick_off(rules, rules.wall_bounce_speed_x, rules.wall_bounce_speed_y, false, state)
				hold = rules.wall_bounce_hold_time
				state.events |= CoyoteEvent.WALL_BOUNCE
			else:
				var locks := not rules.neutral_wall_jump or input.x != 0
				Wall.kick_off(rules, rules.wall_jump_speed_x, rules.wall_jump_speed_y, locks, state)
		Rule.AIR:
			state.events |= CoyoteEvent.AIR_JUMP
			state.air_jumps_used += 1
			if _winds_up(rules, WindUp.AIR, rules.air_jump_delay, state):
				return
			state.vy = rules.air_jump_speed
			hold *= rules.air_jump_hold_factor
		Rule.CLIMB:
			state.events |= CoyoteEvent.CLIMB_JUMP
			Climb.spend_stamina(rules, rules.climb_jump_cost, state)
			state.vy = rules.jump_speed + maxf(state.lift_y, 0.0)
			state.wall_sliding = false
		Rule.LADDER:
			state.events |= CoyoteEvent.LADDER_JUMP
			state.vy = rules.jump_speed * rules.ladder_jump_factor
		Rule.LEDGE:
			state.events |= CoyoteEvent.CLIMB_JUMP
			state.vy = rules.jump_speed + maxf(state.lift_y, 0.0)
		Rule.STROKE:
			state.events |= CoyoteEvent.SWAM
			state.vy = maxf(state.vy, rules.stroke_speed)
			return
		Rule.SURFACE:
			state.events |= CoyoteEvent.SWAM
			state.vy = rules.jump_speed * rules.water_jump_factor
			state.swim_active = false
			state.swim_leaping = true
	state.wall_bounce_ticks_left = 0
	begin_rise(rules, before, hold, rules.released_press_hops, state)


## Call it during a wind-up. It makes the jump once that is over, and returns whether it did.
static func launch_if_wound_up(
	rules: CoyoteRules, ground: CoyoteBody.Ground, input: CoyoteInput, state: CoyoteState
) -> bool:
	if state.jump_wind_up_ticks_left > 0:
		return false
	var before := state.vy
	var hold := rules.jump_hold_time
	if state.arc_wind_up == WindUp.GROUND:
		TakeOff.from_feet(rules, ground, input, false, state)
	else:
		state.vy = rules.air_jump_speed
		hold *= rules.air_jump_hold_factor
	state.arc_wind_up = WindUp.NONE
	state.ground_coyote_available = false
	begin_rise(rules, before, hold, true, state)
	return true


static func holds_still(rules: CoyoteRules, state: CoyoteState) -> bool:
	return rules.wind_up_holds and state.arc_wind_up == WindUp.GROUND


# With grab held, a jump at a wall that the character faces goes straight up it.
static func _goes_up_wall(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> bool:
	if state.mode == Mode.CLIMB:
		return not rules.wall_jump or not input.holds_toward(-state.facing)
	return (
		input.grab
		and rules.wall_climb
		and state.mode == Mode.FREE
		and state.wall_ticks_ago == 0
		and state.wall_side == state.facing
		and Climb.stamina_left(rules, state) > 0
	)


static func _spend_press(state: CoyoteState) -> void:
	state.press_spent = true
	state.ground_coyote_available = false
	state.wall_ticks_ago = CoyoteState.LONG_AGO


# Returns whether the jump must wait.
static func _winds_up(rules: CoyoteRules, kind: WindUp, seconds: float, state: CoyoteState) -> bool:
	state.jump_wind_up_ticks_left = rules.ticks_in(seconds)
	if state.jump_wind_up_ticks_left > 0:
		state.arc_wind_up = kind
	return state.jump_wind_up_ticks_left > 0


## Begins the rise whose speed has just been set. [param before] is the vy that this replaced.
static func begin_rise(
	rules: CoyoteRules, before: float, hold_time: float, cuts_if_let_go: bool, state: CoyoteState
) -> void:
	# A jump never lowers a bounce, and letting go of it does not cut one.
	if state.spring_bouncing:
		state.vy = maxf(state.vy, before)
	state.launched = state.spring_bouncing
	state.arc_cut = cuts_if_let_go and not state.jump_held and not state.launched
	# The take-off tick is the first of each.
	state.arc_hold_ticks_left = rules.ticks_in(hold_time)
	state.arc_least_ticks_left = rules.ticks_in(rules.min_jump_time)
	state.wall_slide_time = 0.0
