extends RefCounted
## The dash, and the slide that it can become.

const Modes := preload("modes.gd")

const DIAGONAL := sqrt(0.5)
## tan 22.5°, which gives each of the eight directions an equal share of a stick.
const SECTOR_EDGE := sqrt(2.0) - 1


## Ends a dash whose time is up, and begins one that is asked for.
static func begin_or_end(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	if input.dash_down:
		state.next_dash_press_ticks_left = rules.ticks_in(rules.dash_buffer_time)
	if state.mode == CoyoteState.Mode.DASH:
		if state.dash_ticks_left > 0:
			return
		_end(rules, state)
	if state.grounded:
		state.dashes_used = 0
	var is_asked := input.dash_down or state.next_dash_press_ticks_left > 0
	var is_ready := state.dashes_used < rules.dashes and state.next_dash_cooldown_ticks_left == 0
	if is_asked and is_ready and rules.ticks_in(rules.dash_time) > 0:
		_begin(rules, input, state)


## A dash that is under way can be aimed in its wind-up, be refilled, and become a slide.
static func steer(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	var ticks_in := rules.ticks_in(rules.dash_time) - state.dash_ticks_left
	var may_aim := rules.dash_delay > 0 and ticks_in <= 0 and not rules.level_dash
	if may_aim and (input.x != 0 or input.y != 0):
		_aim(rules, input.x, input.y, state)
	if not state.grounded:
		return
	if rules.dash_refill_time < rules.dash_time and ticks_in >= rules.ticks_in(rules.dash_refill_time):
		state.dashes_used = 0
	if rules.dash_jumps and state.dash_x != 0 and state.dash_y < 0:
		state.dash_y = 0
		state.dash_sliding = true


static func set_speed(rules: CoyoteRules, state: CoyoteState) -> void:
	var waits := rules.dash_delay > 0 and state.dash_ticks_left > rules.ticks_in(rules.dash_time)
	_go_at(0.0 if waits else rules.slide_speed if state.dash_sliding else rules.dash_speed, state)
	if not waits and state.dash_kept_vx * state.dash_x > absf(state.own_vx()):
		state.vx = state.dash_kept_vx + state.carried_x
	if state.grounded:
		state.vy = maxf(state.vy, 0.0)
	if state.dash_y > 0:
		state.ground_coyote_available = false


static func _begin(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	# A level dash into the wall that is being slid down would go nowhere.
	var leaves_wall := rules.level_dash and state.wall_sliding
	if leaves_wall:
		state.facing = -state.wall_side
	var speed := state.own_vx()
	Modes.enter(CoyoteState.Mode.DASH, rules, state)
	_aim(rules, 0.0 if leaves_wall else input.x, 0.0 if rules.level_dash else input.y, state)
	if rules.dash_keeps_speed:
		state.dash_kept_vx = speed
	state.dashes_used += 1
	state.next_dash_press_ticks_left = 0
	# In the air, a press on this tick would end the dash before it began.
	if not state.grounded or state.dash_y > 0:
		state.press_spent = true
	state.events |= CoyoteEvent.DASHED


static func _end(rules: CoyoteRules, state: CoyoteState) -> void:
	if not rules.dash_keeps_speed or state.dash_y >= 0:
		_go_at(rules.dash_exit_speed, state)
	if state.vy > 0:
		state.vy *= rules.dash_exit_up_factor
	Modes.enter(CoyoteState.Mode.FREE, rules, state)
	state.dash_exit_ticks_left = rules.ticks_in(rules.dash_exit_time)
	state.dash_exit_hanging = rules.dash_hang


# With no direction held, it goes the way that the character faces.
static func _aim(rules: CoyoteRules, x: float, y: float, state: CoyoteState) -> void:
	state.dash_x = int(signf(x)) if absf(x) > SECTOR_EDGE * absf(y) else 0
	state.dash_y = int(signf(y)) if absf(y) > SECTOR_EDGE * absf(x) else 0
	if state.dash_x == 0 and state.dash_y == 0:
		state.dash_x = state.facing
	state.dash_sliding = false
	var goes_up := state.dash_x == 0 and state.dash_y > 0
	state.wall_bounce_ticks_left = rules.ticks_in(rules.wall_bounce_time) if rules.dash_jumps and goes_up else 0


static func _go_at(speed: float, state: CoyoteState) -> void:
	var each := speed * DIAGONAL if state.dash_x != 0 and state.dash_y != 0 else speed
	state.vx = state.dash_x * each + state.carried_x
	state.vy = state.dash_y * each
