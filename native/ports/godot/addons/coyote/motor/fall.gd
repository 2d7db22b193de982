extends RefCounted
## Gravity, the apex of a jump, and what letting go of jump does.

const SLACK := 1e-9


static func find_apex(rules: CoyoteRules, state: CoyoteState) -> void:
	var is_near := not state.grounded and absf(state.observed_vy) < rules.apex_threshold
	state.apex = 1.0 - absf(state.observed_vy) / rules.apex_threshold if is_near else 0.0


static func fall(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	if state.dash_exit_hanging and state.dash_exit_ticks_left > 0 and not state.grounded:
		return
	var is_too_soon := state.arc_least_ticks_left > 0
	var held := state.jump_held or state.dash_exit_hanging or is_too_soon
	var cut := state.arc_cut and not is_too_soon
	var falls := state.vy < 0
	var scale := rules.fast_fall_factor if falls and input.holds_down() else 1.0
	var lowest := -rules.max_fall_speed * scale
	if rules.fast_fall_acceleration > 0:
		var dives := input.holds_down() and state.vy <= -rules.max_fall_speed
		var wanted := rules.max_fall_speed * (rules.fast_fall_factor - 1) if dives else 0.0
		state.arc_dive = approach(state.arc_dive, wanted, rules.fast_fall_acceleration * rules.dt)
		scale = 1.0
		lowest = eased_to(rules, -rules.max_fall_speed - state.arc_dive, state.vy)
	if rules.jump_by_speed:
		# The fall has begun at the very top, whichever way the speed has been rounded.
		if absf(state.vy) < SLACK:
			state.vy = 0.0
		falls = state.vy <= 0
		scale *= _gravity_by_pace(rules, state.arc_pace, not falls and not cut)

	var keeps_speed := state.arc_hold_ticks_left > 0 and held and not cut and state.vy > 0
	if state.grounded:
		state.vy = maxf(state.vy, 0.0)
	elif not keeps_speed:
		state.arc_hold_ticks_left = 0
		var gravity := (rules.gravity + (rules.apex_gravity - rules.gravity) * state.apex) * scale
		if cut and state.vy > 0:
			gravity *= rules.early_release_gravity_factor
		if falls:
			gravity *= rules.fall_gravity_factor
		if held and state.apex > 0:
			gravity *= rules.apex_hang_gravity_factor
		state.vy = maxf(state.vy - gravity * rules.dt, lowest)
	if rules.fall_reset_speed > 0 and state.vy <= lowest + SLACK:
		state.vy = maxf(state.vy, -rules.fall_reset_speed)


## From now on, the rise has the early release gravity.
static func cut_jump(state: CoyoteState) -> void:
	if not state.grounded and state.observed_vy > 0 and not state.launched:
		state.arc_cut = true


## A cut also takes a share of the rising speed, once.
static func slow_on_release(rules: CoyoteRules, state: CoyoteState) -> void:
	if rules.release_factor == 1 or state.arc_slowed or not state.arc_cut:
		return
	if state.arc_least_ticks_left == 0 and state.vy > 0 and not state.launched and not state.swim_active:
		state.vy *= rules.release_factor
		state.arc_slowed = true


## The third way to end a jump early, which caps the speed at once.
static func cap_on_release(rules: CoyoteRules, state: CoyoteState) -> void:
	var is_held := state.jump_held or state.arc_least_ticks_left > 0 or state.jump_release_ticks_left > 0
	if not rules.release_cut or is_held or state.launched or state.mode != CoyoteState.Mode.FREE or state.swim_active:
		return
	if state.vy > rules.release_cuts_above:
		state.vy = minf(state.vy, rules.release_speed)


## A fall that is faster than its limit slows to it, as quickly as gravity pulls. [param before] is the last tick's vy.
static func eased_to(rules: CoyoteRules, lowest: float, before: float) -> float:
	return minf(before + rules.gravity * rules.dt, lowest)


## As [method @GlobalScope.move_toward], but it rounds as the playground does.
static func approach(value: float, target: float, step: float) -> float:
	return minf(value + step, target) if value < target else maxf(value - step, target)


static func _gravity_by_pace(rules: CoyoteRules, pace: CoyoteState.JumpPace, rises: bool) -> float:
	match pace:
		CoyoteState.JumpPace.RUNNING:
			return rules.running_jump_gravity_factor if rises else rules.running_jump_fall_factor
		CoyoteState.JumpPace.WALKING:
			return rules.walking_jump_gravity_factor if rises else rules.walking_jump_fall_factor
	return 1.0
