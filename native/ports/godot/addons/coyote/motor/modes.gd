extends RefCounted
## The character is in one mode. All that must be reset on leaving or entering one is here.

const Mode := CoyoteState.Mode


static func enter(mode: Mode, rules: CoyoteRules, state: CoyoteState) -> void:
	if state.mode == mode:
		return
	match state.mode:
		Mode.FREE:
			state.wall_sliding = false
			state.glide_active = false
			state.swim_active = false
		Mode.DASH:
			state.reset_dash()
			state.next_dash_cooldown_ticks_left = rules.ticks_in(rules.dash_cooldown)
		Mode.CLIMB:
			state.reset_climb()
		Mode.LEDGE:
			state.reset_ledge()
			state.ledge_regrab_ticks_left = rules.ticks_in(CoyoteRules.DROP_TIME)
		Mode.POUND:
			state.pound_pause_ticks_left = 0
	state.mode = mode
	match mode:
		Mode.FREE:
			return
		Mode.DASH:
			state.dash_ticks_left = rules.ticks_in(rules.dash_time) + rules.ticks_in(rules.dash_delay)
		Mode.CLIMB:
			state.climb_delay_ticks_left = rules.ticks_in(rules.climb_delay)
		Mode.POUND:
			state.pound_pause_ticks_left = rules.ticks_in(rules.pound_pause_time)
	interrupt(state)
	state.launched = mode == Mode.DASH
	state.carried_x = 0.0
	state.spring_bouncing = false
	state.wall_lock_ticks_left = 0


## Whatever was shaping the speed lets go of it, because something else is about to set it.
static func interrupt(state: CoyoteState) -> void:
	state.reset_arc()
	state.arc_cut = false
	state.reset_dash_exit()
	state.reset_hop()
	state.run_slope_share = 1.0
