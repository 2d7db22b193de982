extends RefCounted
## A slow fall, while jump is held.

## In tiles/s.
const SLOWEST_FALL := 0.5
## In tiles/s².
const BRAKING := 150.0


## [param before] is the last tick's vy.
static func update(rules: CoyoteRules, input: CoyoteInput, before: float, state: CoyoteState) -> void:
	var falls_freely := not state.grounded and state.vy < 0 and not state.wall_sliding
	state.glide_active = rules.glide and state.jump_held and falls_freely and not input.holds_down()
	if not state.glide_active:
		return
	var limit := -maxf(rules.top_speed * rules.air_top_speed_factor / rules.glide_ratio, SLOWEST_FALL * rules.tile_size)
	state.vy = maxf(state.vy, minf(before + BRAKING * rules.tile_size * rules.dt, limit))
