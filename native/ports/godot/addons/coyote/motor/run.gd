extends RefCounted
## Speed from side to side.

const Ground := preload("ground.gd")
const Pace := preload("pace.gd")

const SLACK := 1e-9
const SLIP_TIME := 0.5
## The share of its speed at which a character with no room to stand can always creep out.
const LEAST_CREEP := 0.3


static func turn(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	var clings := state.mode == CoyoteState.Mode.CLIMB or state.mode == CoyoteState.Mode.LEDGE
	var is_held := state.wall_lock_ticks_left > 0 or state.dash_ticks_left > 0 or clings
	var turns_later := rules.fixed_air_facing and state.mode == CoyoteState.Mode.FREE
	if input.x != 0 and not is_held and not turns_later:
		state.facing = int(signf(input.x))


## [param x] is the direction to steer in. [param ground] is null in the air, and on the tick of a delayed take-off.
static func steer(
	rules: CoyoteRules, ground: CoyoteBody.Ground, input: CoyoteInput, x: float, state: CoyoteState
) -> void:
	var on_ground := ground != null
	var speed := state.own_vx()
	if on_ground and rules.slope_physics:
		speed = _pulled_by_slope(rules, ground, speed / state.run_slope_share, state)
		state.run_slope_share = Ground.cosine_of(ground)
		if state.run_slip_ticks_left > 0:
			x = 0.0
	else:
		state.run_slope_share = 1.0

	var pace := Pace.new(rules, x, state, on_ground, speed)
	var turns := (float(state.facing) if rules.fixed_air_facing else x) * speed < 0
	if rules.fixed_air_facing:
		_pace_by_facing(rules, turns, on_ground, pace, state)
	if not on_ground:
		_pace_in_air(rules, turns, pace, state)
	# With no room to stand, hopping is no faster than crawling.
	if state.crouch_cramped:
		pace.top = rules.top_speed
	if state.crouch_cramped or (on_ground and state.lowered > 0):
		_pace_crouched(rules, input, pace)
	if rules.run_button:
		_pace_by_run_button(rules, input, on_ground, _rounded_down(rules, speed), pace, state)
	if on_ground:
		_pace_from_rest(rules, speed, pace, state)
	if state.wall_lock_ticks_left > 0:
		_pace_in_lock(rules, pace, state)
	# Speed that a run or a hill gave is lost by skidding, and not clipped.
	var skids := pace.x * speed < 0
	if skids and (rules.run_button or rules.slope_physics):
		pace.keeps_momentum = true
		if not rules.keep_momentum:
			pace.fade = 0.0

	if skids and on_ground and absf(_rounded_down(rules, speed)) < rules.skid_stop_speed:
		speed = 0.0
	if rules.speed_step > 0:
		_pace_in_steps(rules, speed, pace)

	var next := pace.applied_to(speed, rules, state)
	if skids and on_ground and rules.skid_exit_speed > 0 and next * signf(pace.x) > SLACK:
		next = signf(pace.x) * rules.skid_exit_speed
	state.vx = next * state.run_slope_share + state.carried_x


## The part of vx that moves the character.
static func moving_speed(rules: CoyoteRules, state: CoyoteState) -> float:
	if rules.speed_step == 0 or state.mode != CoyoteState.Mode.FREE:
		return state.vx
	return _rounded_down(rules, state.own_vx()) + state.carried_x


static func drag_near_apex(rules: CoyoteRules, state: CoyoteState) -> void:
	if state.mode == CoyoteState.Mode.FREE and state.vy > 0 and state.vy <= rules.apex_threshold:
		state.vx -= state.own_vx() * rules.apex_drag * rules.dt


# To a multiple of the speed step.
static func _rounded_down(rules: CoyoteRules, speed: float) -> float:
	return floorf(speed / rules.speed_step + SLACK) * rules.speed_step if rules.speed_step > SLACK else speed


# The speed along the ground after a tick of its pull.
static func _pulled_by_slope(rules: CoyoteRules, ground: CoyoteBody.Ground, speed: float, state: CoyoteState) -> float:
	if state.run_slip_ticks_left == 0 and absf(ground.slope) >= 1 and absf(speed) < rules.slip_speed:
		state.run_slip_ticks_left = rules.ticks_in(SLIP_TIME)
	if speed == 0 and state.run_slip_ticks_left == 0:
		return 0.0
	return speed - rules.slope_gravity * ground.slope * Ground.cosine_of(ground) * rules.dt


# The character turns round only on the ground, and after this tick's steering. Moving backward is what skids.
static func _pace_by_facing(rules: CoyoteRules, turns: bool, on_ground: bool, pace: Pace, state: CoyoteState) -> void:
	pace.turning = rules.turn_factor if turns else 1.0
	pace.braking *= pace.turning
	if on_ground and pace.x != 0:
		state.facing = int(signf(pace.x))


static func _pace_in_air(rules: CoyoteRules, turns: bool, pace: Pace, state: CoyoteState) -> void:
	if turns:
		pace.turning *= rules.air_turn_factor
	pace.top *= rules.air_top_speed_factor
	pace.fade *= rules.air_momentum_fade_factor
	state.run_slow_ticks_left = 0


static func _pace_crouched(rules: CoyoteRules, input: CoyoteInput, pace: Pace) -> void:
	var share := rules.crawl_speed_factor if input.holds_down() else maxf(rules.crawl_speed_factor, LEAST_CREEP)
	pace.braking *= rules.crouch_braking_factor
	if share == 0:
		pace.x = 0.0
	if pace.x != 0:
		pace.top *= share


static func _pace_by_run_button(
	rules: CoyoteRules, input: CoyoteInput, on_ground: bool, speed: float, pace: Pace, state: CoyoteState
) -> void:
	var goes_forward := pace.x != 0 and pace.x * speed >= 0
	var reads_button := (on_ground and not input.jump_down) or rules.run_in_air
	if reads_button and input.run and state.lowered == 0 and goes_forward:
		state.run_button_ticks_left = rules.ticks_in(rules.run_linger_time) + 1
	if on_ground:
		# A quarter of the way from a walk to a run counts as having run.
		var is_fast := absf(speed) >= (3 * rules.top_speed + rules.run_speed) / 4
		state.run_was_fast = is_fast or (state.run_was_fast and not goes_forward)
	var grip := rules.run_grip_factor if state.run_was_fast else 1.0
	# Where the button is not read, a run goes on. Speed from a jump's boost or from rounding is no run.
	var is_past_walk := absf(speed) > pace.top + SLACK and absf(speed) > pace.top + rules.speed_step - SLACK
	var goes_on := state.run_under_way and is_past_walk
	var runs := (goes_forward and state.run_button_ticks_left > 0) if reads_button else goes_on
	state.run_under_way = runs or goes_on
	pace.braking *= grip
	pace.acceleration = rules.run_acceleration if runs else pace.acceleration * grip
	if runs:
		pace.top += (rules.run_speed - rules.top_speed) * (1.0 if on_ground else rules.air_top_speed_factor)
	# A run that is slower than a walk can take more than a crawl has.
	pace.top = maxf(pace.top, 0.0)


static func _pace_from_rest(rules: CoyoteRules, speed: float, pace: Pace, state: CoyoteState) -> void:
	if pace.x == 0:
		state.run_slow_ticks_left = 0
	elif speed == 0:
		state.run_slow_ticks_left = rules.ticks_in(rules.slow_start_time)
	if state.run_slow_ticks_left > 0:
		pace.top = minf(pace.top, rules.slow_start_speed)


static func _pace_in_lock(rules: CoyoteRules, pace: Pace, state: CoyoteState) -> void:
	var locked := rules.ticks_in(rules.wall_jump_lock_time) + 1 - state.wall_lock_ticks_left
	var ends_early := rules.wall_jump_least_lock_time < rules.wall_jump_lock_time and pace.x * state.facing < 0
	if ends_early and locked >= rules.ticks_in(rules.wall_jump_least_lock_time):
		state.wall_lock_ticks_left = 0
	if state.wall_lock_ticks_left > 0 and rules.wall_jump_fade != 0:
		pace.keeps_momentum = true
		pace.fade = rules.wall_jump_fade


# The top speed limits whole steps of speed, and leaves what there is of the next one.
static func _pace_in_steps(rules: CoyoteRules, speed: float, pace: Pace) -> void:
	var next := speed + pace.x * pace.acceleration * pace.steering * pace.turning * rules.dt
	pace.top = maxf(pace.top + signf(pace.x) * (next - _rounded_down(rules, next)), 0.0)
