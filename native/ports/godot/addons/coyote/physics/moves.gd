extends RefCounted
## Single moves of a free box. Each is along one axis and checks all that it crosses, so nothing is passed through.

const Colliders := preload("colliders.gd")
const Space := preload("space.gd")

## How many slopes one sideways move can follow.
const MOST_STRIDES := 4


## Moves the box sideways, up any slope on the way, and down any if it [param hugs_ground].
static func slide(space: Space, box: CoyoteBox, distance: float, hugs_ground: bool) -> CoyoteBox:
	var side := int(signf(distance))
	var left := absf(distance)
	var place := box
	for stride in MOST_STRIDES:
		var lift := space.room(place, Space.UP, _climb_ahead(space, place, side, left, hugs_ground))
		var length := space.room(place.moved(0, lift), Vector2i(side, 0), left)
		if length == 0:
			break
		place = place.moved(side * length, lift)
		place = place.moved(0, -space.room(place, Space.DOWN, lift))
		left -= length
		if left <= 0:
			break
	return _follow_down(space, box, place) if hugs_ground else place


## Whether the box can go further toward [param side], if need be by climbing.
static func goes_on(space: Space, box: CoyoteBox, side: int, grounded: bool) -> bool:
	# Against a sheer wall, which is the usual case, it is stopped above all that it could climb.
	var climb := space.seam + space.feeler * (space.steepest + 1)
	var above := CoyoteBox.new(box.left, box.bottom + climb, box.right, box.top)
	if not space.in_the_way(above, Vector2i(side, 0), space.grain / 2).is_empty():
		return false
	return absf(slide(space, box, side * space.feeler, grounded).left - box.left) > 0.75 * space.feeler


## The rise for each pixel to the right of a slope that the box would climb, looking toward [param side] first.
static func slope_under(space: Space, box: CoyoteBox, side: int) -> float:
	var ahead := space.slope_ahead(box, side)
	return side * ahead if ahead > 0 else -side * space.slope_ahead(box, -side)


## The way downhill, if all that the box rests on is too steep to stand on. Otherwise 0.
static func way_off_steep_ground(space: Space, box: CoyoteBox) -> int:
	var drop := space.feeler * space.steepest + 2 * space.grain
	if not space.in_the_way(box.grown(-space.feeler, 0), Space.DOWN, drop).is_empty():
		return 0
	for side: int in [-1, 1]:
		var off := box.moved(side * space.feeler, 0)
		var leans := not space.touching(box, Vector2i(-side, 0)).is_empty()
		if leans and space.is_free(off) and space.in_the_way(off, Space.DOWN, drop).is_empty():
			return side
	return 0


## Moves the box down ground that is too steep to stand on, by [param distance] in height.
static func slip(space: Space, box: CoyoteBox, side: int, distance: float) -> CoyoteBox:
	var away := space.room(box, Vector2i(side, 0), distance / space.steepest)
	var place := box.moved(side * away, 0)
	place = place.moved(0, -space.room(place, Space.DOWN, distance))
	return place.moved(-side * space.room(place, Vector2i(-side, 0), away), 0)


## Where a box that is stopped going up ([param way] 1) or down (-1) slips past the corner. Null if it does not.
static func nudge_sideways(space: Space, box: CoyoteBox, way: int, nudges: CoyoteNudges) -> CoyoteBox:
	var ahead := Vector2i(0, way)
	var to_left := _way_past(space, box, ahead, Vector2i(-1, 0), nudges.sideways(way, -1))
	var to_right := _way_past(space, box, ahead, Vector2i(1, 0), nudges.sideways(way, 1))
	# Dead centre, neither side is the right one.
	if minf(to_left, to_right) == INF or absf(to_left - to_right) < space.grain:
		return null
	if way < 0 and (slope_under(space, box, 1) != 0 or space.touching(box, ahead).all(Colliders.is_plank)):
		return null
	return box.moved(to_right if to_right < to_left else -to_left, 0)


## Where a box that is stopped going toward [param side] gets onto the ledge or under the corner. Null if it does not.
static func nudge_up_or_down(space: Space, box: CoyoteBox, side: int, nudges: CoyoteNudges) -> CoyoteBox:
	var ahead := Vector2i(side, 0)
	for way: Vector2i in [Space.UP, Space.DOWN]:
		var shift := _way_past(space, box, ahead, way, nudges.up(side) if way == Space.UP else nudges.down(side))
		# Each bit of a steep slope is a corner, but no ledge.
		if shift < INF and goes_on(space, box.shifted(way, shift), side, false):
			return box.shifted(way, shift)
	return null


# How far the box must rise to go on by "length": up a slope, or on the ground, over a seam.
static func _climb_ahead(space: Space, box: CoyoteBox, side: int, length: float, grounded: bool) -> float:
	var slope := space.slope_ahead(box, side)
	if slope > 0:
		return length * slope + 4 * space.grain
	var way := Vector2i(side, 0)
	if not grounded or space.touching(box, way).is_empty():
		return 0.0
	return space.seam if space.in_the_way(box.moved(0, space.seam), way, 4 * space.seam).is_empty() else 0.0


# How far the box must go along "way" to be clear of the corner ahead, or INF if that is blocked or over the limit.
static func _way_past(space: Space, box: CoyoteBox, ahead: Vector2i, way: Vector2i, limit: float) -> float:
	if limit == 0:
		return INF
	# A box as far along as it may go, and a little way into the corner, is brought back until it meets that.
	var reach := limit + space.grain
	var probe := box.shifted(ahead, 6 * space.grain).shifted(way, reach)
	var shift := reach - space.distance_to(space.touching(box, ahead), probe, -way, reach)
	if shift == reach or space.room(box, way, shift) < shift - space.grain:
		return INF
	return shift if space.touching(box.shifted(way, shift), ahead).is_empty() else INF


# Ground that falls away is followed if it is a slope, and not if it is a step.
static func _follow_down(space: Space, from: CoyoteBox, to: CoyoteBox) -> CoyoteBox:
	if not space.touching(to, Space.DOWN).is_empty() or space.touching(from, Space.DOWN).is_empty():
		return to
	var reach := absf(to.left - from.left) * space.steepest + 4 * space.grain
	var drop := space.room(to, Space.DOWN, reach)
	var below := to.moved(0, -drop)
	if drop == reach:
		return to
	# Just past a crest, the feeler reaches over it and finds no slope.
	var is_at_crest := drop < 2 * space.feeler * space.steepest
	return below if is_at_crest or slope_under(space, from, 1) != 0 or slope_under(space, below, 1) != 0 else to
