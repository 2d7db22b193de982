extends RefCounted
## The ground pound: a press of down in the air, a pause, and a straight drop.

const Modes := preload("modes.gd")
const Mode := CoyoteState.Mode


static func is_plunging(state: CoyoteState) -> bool:
	return state.mode == Mode.POUND and state.pound_pause_ticks_left == 0


static func begin_or_end(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	var is_pressed := state.pound_is_armed and input.holds_down()
	state.pound_is_armed = rules.ground_pound and not input.holds_down()
	if state.mode != Mode.POUND:
		var is_free := state.mode == Mode.FREE and state.arc_wind_up == CoyoteState.WindUp.NONE
		if is_pressed and is_free and not state.grounded and not rules.is_in_water and state.lowered == 0:
			Modes.enter(Mode.POUND, rules, state)
		return
	if rules.ground_pound and not state.grounded:
		return
	Modes.enter(Mode.FREE, rules, state)
	if not state.grounded:
		return
	state.events |= CoyoteEvent.POUNDED
	if rules.pound_bounce_speed > 0:
		state.vy = rules.pound_bounce_speed + maxf(state.lift_y, 0.0)
		state.launched = true
		state.ground_coyote_available = false


static func set_speed(rules: CoyoteRules, state: CoyoteState) -> void:
	state.vx = 0.0
	state.vy = -rules.pound_speed if is_plunging(state) else 0.0
