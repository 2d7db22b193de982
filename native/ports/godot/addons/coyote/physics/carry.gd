extends RefCounted
## What the world's last step did to the box: carried it, pushed it or crushed it.

const Colliders := preload("colliders.gd")
const Moves := preload("moves.gd")
const Space := preload("space.gd")
const Sweep := preload("sweep.gd")

const WAYS: Array[Vector2i] = [Space.UP, Vector2i(1, 0), Vector2i(-1, 0), Space.DOWN]
## How far a box that is inside something still is moved to get it out, in tiles.
const FURTHEST_RELOCATION := 4


## Takes the box along with [param ground], which has moved by [param way] already.
static func ride(space: Space, sweep: Sweep, ground: Array[Dictionary], way: Vector2) -> void:
	var ignored := space.ignored
	space.ignored = ignored + ground.filter(_moves.bind(sweep.box))
	var has_ended := way.y != 0 and sweep.move_vertically(way.y)
	if not has_ended and way.x != 0:
		sweep.move_sideways(way.x, false)
	space.ignored = ignored
	# Rounding must not open a gap.
	var gap := space.room(sweep.box, Space.DOWN, space.feeler)
	if gap < space.feeler:
		sweep.box = sweep.box.moved(0, -gap)


## Where the box is once nothing solid is in it, or null if it is crushed. [param seconds] is the length of the step.
static func make_room(space: Space, rules: CoyoteRules, box: CoyoteBox, seconds: float) -> CoyoteBox:
	var solids: Array[Dictionary] = []
	for hit in space.overlaps(box):
		if not Colliders.is_plank(hit):
			solids.append(hit)
		elif _moves(hit, box):
			box = _lifted_by_plank(space, hit, box, seconds)
	if solids.is_empty():
		return box
	if not solids.any(_moves.bind(box)) and not solids.any(_is_loose):
		return _nearest_free(space, box, rules.tile_size)
	var pushed := _pushed(space, solids, box, seconds, maxf(rules.corner_nudge, rules.tile_size / 8))
	if pushed == null and solids.all(_is_loose):
		# A crate or an enemy that has got into the character must not trap it, nor crush it.
		space.ignored = space.ignored + solids
		return box
	return pushed


static func _moves(hit: Dictionary, box: CoyoteBox) -> bool:
	var is_fixed := Colliders.mode_of(hit) == PhysicsServer2D.BODY_MODE_STATIC
	return not is_fixed and Colliders.speed_of(hit, box.middle(), box.bottom) != Vector2.ZERO


# One that gives way, or goes its own way.
static func _is_loose(hit: Dictionary) -> bool:
	return hit.collider is CharacterBody2D or Colliders.mode_of(hit) >= PhysicsServer2D.BODY_MODE_RIGID


# A plank that has just risen past the feet lifts them if it can. Under a ceiling it passes through the box.
static func _lifted_by_plank(space: Space, plank: Dictionary, box: CoyoteBox, seconds: float) -> CoyoteBox:
	var rise := Colliders.speed_of(plank, box.middle(), box.bottom).y * seconds
	var lift := space.way_out_of([plank], box, Space.UP, rise + space.grain) if rise > 0 else INF
	return box if lift == INF else box.moved(0, space.room(box, Space.UP, lift))


# The least push along a free path. It is as long as the solids' own step, or "slack" more to get past a corner.
static func _pushed(space: Space, solids: Array[Dictionary], box: CoyoteBox, seconds: float, slack: float) -> CoyoteBox:
	var best: CoyoteBox = null
	var least := INF
	var ignored := space.ignored
	for way in WAYS:
		var step := 0.0
		for solid in solids:
			step = maxf(step, Colliders.speed_of(solid, box.middle(), box.bottom).dot(way) * seconds)
		var push := space.way_out_of(solids, box, way, step + slack)
		# A push the way that the solid went is what happened, even where another is shorter.
		var cost := maxf(push - step - space.grain, 0.0) + push / 1024
		if cost >= least:
			continue
		space.ignored = ignored + solids
		var place := (
			Moves.slide(space, box, way.x * push, false) if way.y == 0 else box.shifted(way, space.room(box, way, push))
		)
		space.ignored = ignored
		if space.is_free(place):
			best = place
			least = cost
	return best


static func _nearest_free(space: Space, box: CoyoteBox, tile_size: float) -> CoyoteBox:
	var step := tile_size / 8
	for count in range(1, 8 * FURTHEST_RELOCATION + 1):
		for way in WAYS:
			var place := box.shifted(way, count * step)
			if space.is_free(place):
				return place.shifted(-way, space.room(place, -way, step))
	return null
