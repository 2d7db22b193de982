extends RefCounted
## Crouching.


## The box grows again only where it fits.
static func update(rules: CoyoteRules, body: CoyoteBody, input: CoyoteInput, state: CoyoteState) -> void:
	var ducks := state.mode == CoyoteState.Mode.FREE and input.holds_down() and (state.grounded or state.lowered > 0)
	var wanted := 0.0
	if rules.crouch and (ducks or state.dash_sliding):
		wanted = 2 * rules.half_height * (1 - rules.crouch_height_factor)
	if wanted == state.lowered or (wanted < state.lowered and not body.fits(wanted)):
		return
	if state.lowered == 0:
		state.events |= CoyoteEvent.CROUCHED
	state.lowered = wanted
