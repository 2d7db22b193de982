extends RefCounted
## What is near the box, from one look at bodies and one at areas. Mostly it is nothing, which saves a tick its many questions.

const Space := preload("space.gd")

## In tiles. Things are looked for this far from the box's path, as the physics may have a foe a frame behind.
const MARGIN := 2.0

var is_known := false
## No solid or plank is within [member reach] of the box's sides, or [member rise] of its top. It holds until the box moves.
var is_open := false
## Nor within [member rise] of its feet.
var is_open_below := false
var reach := 0.0
var rise := 0.0
## Whether any is in the place that was looked at for areas.
var has_triggers := true
var things: Array[CoyoteThing] = []

var _looked_at: CoyoteBox
var _margin := 0.0


func survey(space: Space, rules: CoyoteRules, box: CoyoteBox, state: CoyoteState) -> void:
	var slack := rules.tile_size / 8
	reach = maxf(absf(state.vx) * rules.dt, 0.0 if state.grounded else rules.wall_reach) + slack
	rise = absf(state.vy) * rules.dt + slack
	var left := box.left - reach - space.feeler
	var right := box.right + reach + space.feeler
	var top := box.top + rise + space.feeler + state.lowered
	is_open_below = not state.grounded and space.bodies_in(left, box.bottom - rise - space.feeler, right, top).is_empty()
	is_open = is_open_below or space.bodies_in(left, box.bottom + 2 * space.grain, right, top).is_empty()

	is_known = true
	_looked_at = box
	_margin = MARGIN * rules.tile_size + maxf(reach, rise) + rules.tile_size
	var areas := space.areas_in(box, _margin)
	has_triggers = areas.any(_is_trigger)
	if not (areas.is_empty() and things.is_empty()):
		things = Space.things_among(areas)


func forget() -> void:
	is_open = false
	is_open_below = false
	has_triggers = true
	is_known = false


## Whether the look for areas took in all of [param area], and [param margin] around it.
func holds(area: CoyoteBox, margin := 0.0) -> bool:
	var seen := _looked_at
	var spare := _margin - margin
	return (
		is_known
		and area.left >= seen.left - spare
		and area.right <= seen.right + spare
		and area.bottom >= seen.bottom - spare
		and area.top <= seen.top + spare
	)


static func _is_trigger(hit: Dictionary) -> bool:
	return hit.collider is CoyoteTrigger
