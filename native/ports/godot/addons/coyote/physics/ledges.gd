extends RefCounted
## Finds the top corner of a wall, on colliders of any shape.

const Colliders := preload("colliders.gd")
const Space := preload("space.gd")

## In tiles. A ledge further off than this is not being touched.
const SIDE_REACH := 0.125
## In tiles. A wall must be upright for this far below its top.
const LEAST_FACE := 0.0625


## The highest at that side of the box, from its feet to its hands' reach, or null. [param is_deadly] is given a box.
static func beside(space: Space, rules: CoyoteRules, box: CoyoteBox, side: int, is_deadly: Callable) -> CoyoteBody.Ledge:
	var way := Vector2i(side, 0)
	var lead := box.right if side > 0 else box.left
	var touch := SIDE_REACH * rules.tile_size
	var walls := space.overlaps(box.shifted(way, box.right - box.left).grown(touch, rules.tile_size)).filter(_is_wall)
	if walls.is_empty():
		return null
	# One that moves may be a step or two away.
	var step := Vector2.ZERO
	for wall: Dictionary in walls:
		step = step.max(Colliders.speed_of(wall, lead, box.top).abs() * rules.dt)
	var reach := touch + 2 * step.x + 3 * space.grain
	var lowest := box.bottom - 4 * step.y - space.feeler

	# A hand goes down from as high as it can reach: out of any wall that is there, and then onto the next.
	var hand := CoyoteBox.new(minf(lead, lead + side * reach), 0, maxf(lead, lead + side * reach), space.feeler)
	hand = hand.moved(0, box.top + rules.ledge_reach)
	while not space.is_free(hand):
		hand = hand.moved(0, -touch)
		if hand.bottom < lowest:
			return null
	var below := space.in_the_way(hand, Space.DOWN, hand.bottom - lowest)
	below.assign(below.filter(_is_wall))
	if below.is_empty():
		return null
	var top := hand.bottom - space.distance_to(below, hand, Space.DOWN, hand.bottom - lowest)

	var fingers := CoyoteBox.new(box.left, top - space.feeler, box.right, top)
	var hits := space.in_the_way(fingers, way, reach)
	hits.assign(hits.filter(_is_wall))
	if hits.is_empty():
		return null
	var gap := space.distance_to(hits, fingers, way, reach)
	var gap_below := space.room(fingers.moved(0, -LEAST_FACE * rules.tile_size), way, reach)
	var speed := Colliders.speed_of(hits[0], lead, top)
	if gap_below < gap - space.feeler or gap > touch + 2 * absf(speed.x) * rules.dt + space.grain:
		return null
	var found := CoyoteBody.Ledge.new()
	found.gap = gap
	found.to_top = top - box.bottom
	# Rounding must not keep the feet or the hands from being level with it.
	for level: float in [0.0, 2 * rules.half_height]:
		if absf(found.to_top - level) <= space.grain:
			found.to_top = level
	found.vx = speed.x
	found.vy = speed.y
	found.has_room = _has_room(space, rules, box.shifted(way, gap), way, top, is_deadly)
	return found


static func _is_wall(hit: Dictionary) -> bool:
	return not Colliders.is_plank(hit) and not Colliders.is_barrier(hit)


# Whether the box can go up beside the edge and then stand on it, with nothing in the way and no spikes.
static func _has_room(space: Space, rules: CoyoteRules, box: CoyoteBox, way: Vector2i, top: float, is_deadly: Callable) -> bool:
	var raised := box.moved(0, top - box.bottom)
	var upright := box.joined(raised)
	var across := raised.joined(raised.shifted(way, minf(box.right - box.left, rules.tile_size)))
	return (
		space.is_free(upright)
		and space.is_free(across)
		and not is_deadly.call(upright.joined(box.moved(0, top - box.top)))
		and not is_deadly.call(across.grown(SIDE_REACH * rules.tile_size, 0))
	)
