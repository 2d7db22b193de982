extends RefCounted
## Crouching.


## How much shorter than standing a crouch is.
static func depth(rules: CoyoteRules) -> float:
	return 2 * rules.half_height * (1 - rules.crouch_height_factor) if rules.crouch else 0.0


## The box grows again only where it fits.
static func update(rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, state: CoyoteState) -> void:
	var ducks := state.mode == CoyoteState.Mode.FREE and input.holds_down() and (state.grounded or state.lowered > 0)
	var wanted := depth(rules) if ducks or state.dash_sliding else 0.0
	if wanted > state.lowered or (wanted < state.lowered and body.fits(wanted)):
		if state.lowered == 0:
			state.events |= CoyoteEvent.CROUCHED
		state.lowered = wanted
	state.crouch_cramped = state.lowered > 0 and not body.fits(0.0)
