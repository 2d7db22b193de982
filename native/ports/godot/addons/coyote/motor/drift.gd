extends RefCounted
## A flow, as of a wind, a current or a conveyor. It moves the character by a drift that is kept apart from its own
## speed, so that steering, braking and jumping feel as they always do.

const Fall := preload("fall.gd")
const Mode := CoyoteState.Mode

## In tiles/s².
const GRIP := 40.0
## A jump off a conveyor keeps its speed for a moment.
const FADE_IN_AIR := 10.0


static func update(rules: CoyoteRules, state: CoyoteState) -> void:
	if state.mode != Mode.FREE and state.mode != Mode.DASH:
		state.reset_drift()
		return
	if not state.grounded and rules.flow_x == 0:
		state.drift_x = Fall.approach(state.drift_x, 0.0, FADE_IN_AIR * rules.tile_size * rules.dt)
	else:
		state.drift_x = _followed(rules, state.drift_x, rules.flow_x)
	# A wind does not lift a character that stands, as a current does.
	var stands := state.grounded and state.vy <= 0 and not rules.is_in_water
	state.drift_y = 0.0 if stands else _followed(rules, state.drift_y, rules.flow_y)


# However fast a flow is, it is reached in a third of a second.
static func _followed(rules: CoyoteRules, now: float, flow: float) -> float:
	return Fall.approach(now, flow, maxf(GRIP * rules.tile_size, 3 * maxf(absf(flow), absf(now))) * rules.dt)
