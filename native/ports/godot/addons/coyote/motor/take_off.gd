extends RefCounted
## The speeds with which a jump leaves the ground. In coyote time, the ground is null.

const Ground := preload("ground.gd")


static func from_feet(
	rules: CoyoteRules, ground: CoyoteBody.Ground, input: CoyoteInput, from_dash: bool, state: CoyoteState
) -> void:
	var own := state.own_vx()
	state.arc_pace = _pace_at(rules, absf(own))
	var runs := state.arc_pace == CoyoteState.JumpPace.RUNNING
	var up := rules.jump_speed * (rules.running_jump_speed_factor if runs else 1.0)
	# A dash sets the speed afresh, so a jump out of one has its boost even where boosts do not add up.
	var adds_up := from_dash or rules.boosts_add_up
	var limit := rules.speed_limit() if adds_up else maxf(absf(own), rules.top_speed + rules.jump_boost)
	var boost := 0.0 if state.crouch_cramped else input.x * rules.jump_boost
	_leave(rules, ground, clampf(own + boost, -limit, limit), up, state)


## A jump out of a level dash or a slide goes the way that is held, which may be back. [param side] is the dash's own.
static func from_level_dash(
	rules: CoyoteRules, ground: CoyoteBody.Ground, input: CoyoteInput, side: int, from_slide: bool, state: CoyoteState
) -> void:
	state.facing = int(signf(input.x)) if input.x != 0 else side
	if from_slide:
		_leave(rules, ground, state.facing * rules.slide_jump_speed_x, rules.slide_jump_speed_y, state)
	else:
		_leave(rules, ground, state.facing * rules.dash_jump_speed, rules.jump_speed, state)


static func _pace_at(rules: CoyoteRules, speed: float) -> CoyoteState.JumpPace:
	if rules.jump_by_speed and speed >= rules.running_jump_from:
		return CoyoteState.JumpPace.RUNNING
	if rules.jump_by_speed and speed >= rules.walking_jump_from:
		return CoyoteState.JumpPace.WALKING
	return CoyoteState.JumpPace.STANDING


# "along" is relative to the ground, whose own speed is added.
static func _leave(rules: CoyoteRules, ground: CoyoteBody.Ground, along: float, up: float, state: CoyoteState) -> void:
	state.vx = along + state.carried_x
	Ground.take_its_speed(rules, state)
	if ground == null:
		state.vy = up + maxf(state.lift_y, 0.0) * rules.platform_lift
		return
	# This is the tick's last use of it.
	ground.vy *= rules.platform_lift
	if rules.slope_physics:
		_leave_at_right_angles(ground, up, state)
	else:
		state.vy = _with_rise_of_ground(rules, ground, along, up)


# It always rises a little, or a jump downhill would be lost.
static func _leave_at_right_angles(ground: CoyoteBody.Ground, up: float, state: CoyoteState) -> void:
	var rise := ground.slope * state.own_vx() + maxf(ground.vy, 0.0)
	state.vx -= up * ground.slope * Ground.cosine_of(ground)
	state.vy = maxf(up * Ground.cosine_of(ground) + rise, up / 4)


# A jump adds the speed at which the ground was lifting the box. Up a hill, faster than a run, only their heights add.
static func _with_rise_of_ground(rules: CoyoteRules, ground: CoyoteBody.Ground, along: float, up: float) -> float:
	var running := rules.top_speed + rules.jump_boost
	var sum := up + Ground.rise_under(ground, clampf(along, -running, running))
	var rise := Ground.rise_under(ground, along)
	return maxf(sum, sqrt(up * up + rise * rise)) if absf(along) > running and ground.slope * along > 0 else sum
