extends RefCounted
## Ladders.

const Modes := preload("modes.gd")


## Takes hold of a ladder, climbs it, or steps off at either end.
static func update(
	rules: CoyoteRules, body: CoyoteBody, ground: CoyoteBody.Ground, input: CoyoteInput, state: CoyoteState
) -> void:
	var is_on := state.mode == CoyoteState.Mode.LADDER
	if not is_on and not _may_take(input, state):
		return
	var descends := state.grounded and input.holds_down()
	var ladder: CoyoteBody.Ladder = null
	if rules.ladders and (not state.grounded or input.holds_up() or descends):
		ladder = body.ladder(state, descends)
	if ladder == null:
		if is_on:
			Modes.enter(CoyoteState.Mode.FREE, rules, state)
			state.vx = 0.0
			state.vy = minf(state.vy, 0.0)
		return
	if not is_on:
		state.events |= CoyoteEvent.TOOK_LADDER
	Modes.enter(CoyoteState.Mode.LADDER, rules, state)
	state.air_jumps_used = 0
	state.dashes_used = 0
	state.stamina_used = 0.0
	state.ground_coyote_available = state.ground_coyote_available and state.grounded

	# It moves to the middle, and stops with its feet on the top.
	var across := maxf(rules.top_speed, rules.tile_size)
	state.vx = clampf(ladder.to_middle * rules.tick_rate, -across, across)
	state.carried_x = 0.0
	state.vy = minf(rules.ladder_up_speed, ladder.to_top * rules.tick_rate) if input.holds_up() else 0.0
	if input.holds_down() and not (descends and ground.firm):
		state.vy = -rules.ladder_down_speed
	if descends and not ground.firm:
		body.drop_through(state)
		state.events |= CoyoteEvent.DROPPED


static func _may_take(input: CoyoteInput, state: CoyoteState) -> bool:
	return (
		(input.holds_up() or input.holds_down())
		and state.mode == CoyoteState.Mode.FREE
		and state.ladder_regrab_ticks_left == 0
		and state.lowered == 0
		and state.arc_wind_up == CoyoteState.WindUp.NONE
	)
