extends RefCounted
## Swimming takes the place of running and falling while the middle of the box is in water.

const Fall := preload("fall.gd")
const Modes := preload("modes.gd")
const Mode := CoyoteState.Mode

## In tiles. The middle floats this far under the surface.
const FLOATING_DEPTH := 0.1
## In tiles. A head that is no deeper than this can jump out.
const SURFACE_REACH := 0.25
## In tiles/s. Drag alone would never quite stop it.
const STILL := 0.05
const LEAST_THRUST := 3.0


static func is_at_surface(rules: CoyoteRules) -> bool:
	return rules.water_depth <= rules.half_height + SURFACE_REACH * rules.tile_size


## A jump out goes as any jump does, though it begins under water.
static func sense(rules: CoyoteRules, state: CoyoteState) -> void:
	if state.vy <= 0 or not rules.is_in_water:
		state.swim_leaping = false
	if rules.is_in_water and state.mode == Mode.POUND:
		Modes.enter(Mode.FREE, rules, state)
	state.swim_active = rules.is_in_water and state.mode == Mode.FREE and not state.swim_leaping
	if not state.swim_active:
		return
	Modes.interrupt(state)
	state.refill()
	state.wall_sliding = false
	state.glide_active = false
	state.ground_coyote_available = state.ground_coyote_available and state.grounded
	if state.vy <= 0:
		state.launched = false


static func swim(rules: CoyoteRules, input: CoyoteInput, state: CoyoteState) -> void:
	state.carried_x = 0.0
	state.apex = 0.0
	state.vx = _paddled(rules, state.vx, 0.0 if state.knockback_ticks_left > 0 else input.x * rules.swim_speed)
	if input.x == 0 and absf(state.vx) < STILL * rules.tile_size:
		state.vx = 0.0
	var steering := input.y * rules.swim_speed if rules.free_swimming else 0.0
	var weight := rules.gravity * (1 - rules.buoyancy) if steering == 0 else 0.0
	state.vy = _paddled(rules, state.vy - weight * rules.dt, steering)
	if state.grounded:
		state.vy = maxf(state.vy, 0.0)
	# Only a jump, a dash or a spring gets out.
	if not state.launched:
		state.vy = minf(state.vy, (rules.water_depth - FLOATING_DEPTH * rules.tile_size) * rules.tick_rate)


# A tick of drag, and of paddling toward "wanted".
static func _paddled(rules: CoyoteRules, speed: float, wanted: float) -> float:
	var dragged := speed / (1 + rules.water_drag * rules.dt)
	if wanted == 0 or dragged * signf(wanted) >= absf(wanted):
		return dragged
	return Fall.approach(dragged, wanted, (rules.water_drag + LEAST_THRUST) * absf(wanted) * rules.dt)
