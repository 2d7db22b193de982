class_name CoyoteMotor
extends RefCounted
## Turns input and contacts into speed. It sees a [CoyoteBody], and never a node.
##
## A tick steers, serves a press of jump, and travels. Each move has a file beside this one.

const Climb := preload("climb.gd")
const Crouch := preload("crouch.gd")
const Dash := preload("dash.gd")
const Drift := preload("drift.gd")
const Fall := preload("fall.gd")
const Glide := preload("glide.gd")
const Ground := preload("ground.gd")
const Jump := preload("jump.gd")
const Ladder := preload("ladder.gd")
const Ledge := preload("ledge.gd")
const Modes := preload("modes.gd")
const Pound := preload("pound.gd")
const Run := preload("run.gd")
const Stomp := preload("stomp.gd")
const Swim := preload("swim.gd")
const Wall := preload("wall.gd")
const Mode := CoyoteState.Mode

## In tiles. Under a low ceiling the box may never get this far from a spring, which then waits for it to land.
const SPRING_HEIGHT := 0.375


## Advances [param state] by one tick, and moves [param body].
static func tick(rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, state: CoyoteState) -> void:
	state.events = 0
	var nudges := CoyoteNudges.new(rules, input, state)
	var ground := _steer(rules, body, input, nudges, state)
	if state.stomp_is_due:
		Stomp.bounce(rules, state)
	if state.press_ticks_ago < rules.buffer_ticks():
		_serve_press(rules, body, ground, input, state)
	_travel(rules, body, input, nudges, state)


## In place of [method tick], while a game's own move has the character. [param vx] and [param vy] are in px/s with y up.
## The body still collides, rides and lands, and a press of jump waits in the buffer.
static func drive(
	rules: CoyoteRules,
	body: CoyoteBody,
	input: CoyoteInput,
	state: CoyoteState,
	vx: float,
	vy: float,
	falls: bool,
	crouches: bool
) -> void:
	var nudges := CoyoteNudges.new(rules, input, state)
	state.events = 0
	state.advance_timers()
	Jump.note_button(rules, input, state)
	take_over(rules, vx, vy, state)
	Ground.sense(rules, body, state)
	Wall.sense(rules, body, state)
	_end_bounce_if_spent(state)
	# Leaving or joining moving ground has added to the speed, which is the move's to say.
	state.vx = vx
	state.carried_x = 0.0
	if state.grounded:
		state.dashes_used = 0
	var stance := CoyoteInput.new()
	stance.y = -1.0 if crouches else 0.0
	Crouch.update(rules, body, stance, state)
	if falls:
		Fall.find_apex(rules, state)
		Fall.fall(rules, CoyoteInput.new(), state)
	elif state.grounded:
		state.vy = maxf(state.vy, 0.0)
	_stop_at_wall(body, nudges, state)
	_travel(rules, body, input, nudges, state)


## Ends whichever move had the character, and sets its speed.
static func take_over(rules: CoyoteRules, vx: float, vy: float, state: CoyoteState) -> void:
	Modes.enter(Mode.FREE, rules, state)
	_launch(state)
	state.vx = vx
	state.vy = vy
	state.apex = 0.0
	state.carried_x = 0.0
	state.wall_sliding = false
	state.glide_active = false
	state.swim_active = false
	state.wall_lock_ticks_left = 0
	state.knockback_ticks_left = 0
	state.stomp_is_due = false
	state.spring_bouncing = false
	if vy > 0:
		state.ground_coyote_available = false


## Adds to the speed between two ticks, as for knockback. It ends a dash or a climb, and letting go does not cut it.
static func push(rules: CoyoteRules, vx: float, vy: float, state: CoyoteState) -> void:
	if vx == 0 and vy == 0:
		return
	if state.mode == Mode.LADDER:
		state.ladder_regrab_ticks_left = rules.ticks_in(CoyoteRules.DROP_TIME)
	Modes.enter(Mode.FREE, rules, state)
	state.vx += vx
	state.vy += vy
	_limit_speed(rules, state)
	# The next tick is the first of the knockback.
	if rules.knockback_time > 0:
		state.knockback_ticks_left = rules.ticks_in(rules.knockback_time) + 1
	if vy != 0:
		_launch(state)
	if vy > 0:
		state.ground_coyote_available = false


## Throws the character up as a spring does, and gives back its air jumps, dashes and stamina.
static func bounce(rules: CoyoteRules, speed: float, state: CoyoteState) -> void:
	Modes.enter(Mode.FREE, rules, state)
	_launch(state)
	state.vy = speed
	state.spring_bouncing = true
	state.spring_way_left = SPRING_HEIGHT * rules.tile_size
	state.ground_coyote_available = false
	state.press_spent = true
	state.glide_active = false
	state.refill()


# All of a tick that comes before the jump. It returns the ground, or null in the air.
static func _steer(
	rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, nudges: CoyoteNudges, state: CoyoteState
) -> CoyoteBody.Ground:
	state.advance_timers()
	Jump.note_button(rules, input, state)
	Run.turn(rules, input, state)
	var ground := Ground.sense(rules, body, state)
	var touches_wall := Wall.sense(rules, body, state)
	_end_bounce_if_spent(state)

	# The moves, in their order of priority. Each is asked only if it is under way or its button is held.
	Dash.begin_or_end(rules, input, state)
	if input.y != 0 or state.mode == Mode.LADDER:
		Ladder.update(rules, body, ground, input, state)
	if state.mode == Mode.DASH:
		Dash.steer(rules, input, state)
	if input.grab or state.mode == Mode.CLIMB:
		Climb.update(rules, body, input, state)
	if rules.ledge_grab or state.mode == Mode.LEDGE:
		Ledge.update(rules, body, input, state)
	if rules.ground_pound or state.mode == Mode.POUND:
		Pound.begin_or_end(rules, input, state)
	if rules.is_in_water or state.swim_active or state.swim_leaping:
		Swim.sense(rules, state)
	if input.y < 0 or state.dash_sliding or state.lowered > 0:
		Crouch.update(rules, body, input, state)

	if state.mode == Mode.FREE and state.swim_active:
		Swim.swim(rules, input, state)
	elif state.mode == Mode.FREE:
		_move_freely(rules, ground, touches_wall, input, state)
	elif state.mode == Mode.POUND:
		Pound.set_speed(rules, state)
	else:
		if state.mode == Mode.DASH:
			Dash.set_speed(rules, state)
		Fall.find_apex(rules, state)
	_stop_at_wall(body, nudges, state)
	return ground


static func _end_bounce_if_spent(state: CoyoteState) -> void:
	if state.vy <= 0:
		state.spring_bouncing = false
	if state.grounded:
		state.spring_way_left = 0.0


static func _stop_at_wall(body: CoyoteBody, nudges: CoyoteNudges, state: CoyoteState) -> void:
	if state.vx != 0 and body.blocked_beside(state, 1 if state.vx > 0 else -1, nudges):
		state.vx = 0.0
		state.carried_x = 0.0


static func _move_freely(
	rules: CoyoteRules, ground: CoyoteBody.Ground, touches_wall: bool, input: CoyoteInput, state: CoyoteState
) -> void:
	var launches := state.arc_wind_up != CoyoteState.WindUp.NONE and Jump.launch_if_wound_up(rules, ground, input, state)
	var sticks := touches_wall and Wall.sticks(rules, input, state)
	var begins_still := rules.wind_up_holds and rules.wind_up_time > 0 and state.grounded and input.jump_down
	var coasts := state.dash_exit_ticks_left > 0 or state.knockback_ticks_left > 0 or Jump.holds_still(rules, state)
	var hops := state.hop_ticks_left > 0 and Climb.hop_over(rules, input, state)
	if not hops and not coasts and not begins_still:
		Run.steer(rules, null if launches else ground, input, 0.0 if sticks else input.x, state)
	Fall.find_apex(rules, state)
	var before := state.vy
	if not launches:
		Fall.fall(rules, input, state)
	if touches_wall or state.wall_sliding:
		Wall.slide(rules, sticks or (touches_wall and input.holds_toward(state.wall_side)), before, state)
	if rules.glide or state.glide_active:
		Glide.update(rules, input, before, state)


static func _serve_press(
	rules: CoyoteRules, body: CoyoteBody, ground: CoyoteBody.Ground, input: CoyoteInput, state: CoyoteState
) -> void:
	var rule := Jump.choose_rule(rules, ground, input, state)
	# If the landing will serve the press, the player keeps the air jump.
	if rule == Jump.Rule.AIR and _lands_within_buffer(rules, body.copy(), input.held(), state.copy()):
		return
	if rule == Jump.Rule.DROP:
		Jump.drop(body, state)
	elif rule != Jump.Rule.NONE:
		Jump.jump(rules, ground, rule, input, state)


# All of a tick that comes after the jump.
static func _travel(
	rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, nudges: CoyoteNudges, state: CoyoteState
) -> void:
	if input.jump_up:
		Fall.cut_jump(state)
	if state.vy > 0 and body.blocked_above(state, nudges):
		state.vy = 0.0
	_limit_speed(rules, state)
	if state.vy > 0:
		Fall.slow_on_release(rules, state)
		Fall.cap_on_release(rules, state)
		Run.drag_near_apex(rules, state)

	var vx := 0.0 if Jump.holds_still(rules, state) else Run.moving_speed(rules, state)
	if rules.flow_x != 0 or rules.flow_y != 0 or state.drift_x != 0 or state.drift_y != 0:
		Drift.update(rules, state)
	var limit := rules.speed_limit()
	vx = clampf(vx + state.drift_x, -limit, limit)
	var vy := clampf(state.vy + state.drift_y, -limit, limit)
	state.observed_vy = body.move(state, vx * rules.dt, vy * rules.dt, nudges) * rules.tick_rate
	if state.events & CoyoteEvent.SPRUNG:
		bounce(rules, rules.spring_speed, state)
	else:
		state.spring_way_left = maxf(state.spring_way_left - absf(state.observed_vy) * rules.dt, 0.0)


# Runs copies on, to find out whether the present motion lands while the pending press still counts.
static func _lands_within_buffer(rules: CoyoteRules, body: CoyoteBody, held: CoyoteInput, state: CoyoteState) -> bool:
	var nudges := CoyoteNudges.new(rules, held, state)
	while state.press_ticks_ago + 1 < rules.buffer_ticks():
		_travel(rules, body, held, nudges, state)
		if state.events & (CoyoteEvent.DIED | CoyoteEvent.SPRUNG):
			return false
		if _steer(rules, body, held, nudges, state) != null:
			return true
	return false


static func _launch(state: CoyoteState) -> void:
	Modes.interrupt(state)
	state.launched = true
	state.ground_lifting_off = false


static func _limit_speed(rules: CoyoteRules, state: CoyoteState) -> void:
	var limit := rules.speed_limit()
	state.vx = clampf(state.vx, -limit, limit)
	state.vy = clampf(state.vy, -limit, limit)
