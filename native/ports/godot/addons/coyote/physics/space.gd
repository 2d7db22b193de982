extends RefCounted
## Asks Godot's physics how far a box can go. Every answer comes from overlap tests, so any shape of collider will do.
##
## Godot's own casts stop up to a margin short, and that is enough to land or leave a ledge on another tick than the
## playground does. A "hit" here is a dictionary from [method PhysicsDirectSpaceState2D.intersect_shape].

const Colliders := preload("colliders.gd")

const UP := Vector2i(0, 1)
const DOWN := Vector2i(0, -1)
const MOST_HITS := 64
## Every zone and foe of a level may be in one place.
const MOST_AREAS := 640

## Distances are found to within this. Faces that are nearer touch, and an overlap of twice this does not count.
var grain := 1.0
## The steepest ground that can be stood on, as its rise for each pixel along.
var steepest := 1.0
## The highest bump that is walked over, such as a seam between two colliders.
var seam := 0.0
## Hits that are passed through.
var ignored: Array[Dictionary] = []

var _state: PhysicsDirectSpaceState2D
var _shape := RectangleShape2D.new()
var _bodies := PhysicsShapeQueryParameters2D.new()
var _areas := PhysicsShapeQueryParameters2D.new()
var _ray := PhysicsRayQueryParameters2D.new()


func _init() -> void:
	_bodies.shape = _shape
	_areas.shape = _shape
	_areas.collide_with_bodies = false
	_areas.collide_with_areas = true


## Takes up the node's world and exceptions, as they are now.
func look(node: CharacterBody2D, solid_mask: int, trigger_mask: int, tile_size: float) -> void:
	# Queries miss a collider that was made since the last step, as when a tile changes, until a move is tested.
	node.test_move(node.global_transform, Vector2.ZERO)
	_state = node.get_world_2d().direct_space_state
	var exclude: Array[RID] = [node.get_rid()]
	for other in node.get_collision_exceptions():
		if is_instance_valid(other):
			exclude.append(other.get_rid())
	_bodies.exclude = exclude
	_bodies.collision_mask = solid_mask
	_ray.exclude = exclude
	_ray.collision_mask = solid_mask
	_areas.collision_mask = trigger_mask
	steepest = tan(minf(node.floor_max_angle + 0.01, 1.5))
	seam = tile_size / 64
	# Godot's numbers get coarser away from the origin. A power of two puts whole pixels on the grain exactly.
	var furthest := maxf(absf(node.global_position.x), absf(node.global_position.y)) + 16 * tile_size
	grain = pow(2.0, ceilf(log(maxf(tile_size / 8192, furthest / 2097152)) / log(2.0) - 1e-6))


## The solids and planks that the box overlaps.
func overlaps(box: CoyoteBox) -> Array[Dictionary]:
	return _hits(_bodies, box.grown(-2 * grain, -2 * grain))


func areas_in(box: CoyoteBox) -> Array[Dictionary]:
	return _hits(_areas, box.grown(-2 * grain, -2 * grain))


func things_in(box: CoyoteBox) -> Array[CoyoteThing]:
	var things: Array[CoyoteThing] = []
	for hit in areas_in(box):
		var area: Object = hit.collider
		var holder := (area as Node).get_parent() if area is Node else null
		if holder is CoyoteThing and holder not in things:
			things.append(holder)
	return things


func is_free(box: CoyoteBox) -> bool:
	return overlaps(box).all(Colliders.is_plank)


## What the box touches that way. A plank counts only under feet that are not in it.
func touching(box: CoyoteBox, way: Vector2i) -> Array[Dictionary]:
	return in_the_way(box, way, grain)


## What the box would meet within [param distance].
func in_the_way(box: CoyoteBox, way: Vector2i, distance: float) -> Array[Dictionary]:
	var hits := _hits(_bodies, _strip(box, way, distance))
	if not hits.any(Colliders.is_plank):
		return hits
	var legs := CoyoteBox.new(box.left, box.bottom, box.right, (box.bottom + box.top) / 2)
	var entered := overlaps(legs) if way == DOWN else hits
	return hits.filter(func(hit: Dictionary) -> bool: return not (hit in entered and Colliders.is_plank(hit)))


## How far the box can go, up to [param limit].
func room(box: CoyoteBox, way: Vector2i, limit: float) -> float:
	if limit <= 0:
		return 0.0
	var hits := in_the_way(box, way, limit)
	return limit if hits.is_empty() else distance_to(hits, box, way, limit)


## How far the box can go before it meets one of [param hits], up to [param limit]. It halves the range until it knows.
func distance_to(hits: Array[Dictionary], box: CoyoteBox, way: Vector2i, limit: float) -> float:
	if _meets(hits, _strip(box, way, grain / 2)):
		return 0.0
	var face := box.face(way)
	var free := floori(face / grain)
	var blocked := ceili((face + limit) / grain) + 1
	while blocked - free > 1:
		var between := (free + blocked) >> 1
		if _meets(hits, _strip(box, way, (between - 0.5) * grain - face)):
			blocked = between
		else:
			free = between
	return clampf(free * grain - face, 0.0, limit)


## The least move that takes the box out of [param hits], or INF if that is more than [param limit].
func way_out_of(hits: Array[Dictionary], box: CoyoteBox, way: Vector2i, limit: float) -> float:
	var outside := box.shifted(way, limit)
	if _meets(hits, outside.grown(-2 * grain, -2 * grain)):
		return INF
	return limit - distance_to(hits, outside, -way, limit)


## A length that is too short to see, and long enough to tell a slope from a wall.
func feeler() -> float:
	return 16 * grain


## The rise for each pixel along of the ground just ahead of the feet, if it goes up toward [param side] and is not too
## steep. Otherwise 0.
func slope_ahead(box: CoyoteBox, side: int) -> float:
	var x := (box.right if side > 0 else box.left) + side * feeler()
	_ray.from = Vector2(x, -(box.bottom + (feeler() + 4 * grain) * steepest + 4 * grain))
	_ray.to = Vector2(x, -box.bottom)
	var normal: Vector2 = _state.intersect_ray(_ray).get("normal", Vector2.UP)
	# Rounded, so that 45° is exactly 1.
	var slope := snappedf(side * normal.x / normal.y, 1.0 / 4096) if normal.y < 0 else 0.0
	return slope if slope > 0 and slope <= steepest else 0.0


# What the leading face sweeps through, less its very ends, which may touch a floor or a wall.
func _strip(box: CoyoteBox, way: Vector2i, distance: float) -> CoyoteBox:
	var inset := 2 * grain
	if way.x > 0:
		return CoyoteBox.new(box.right - inset, box.bottom + inset, box.right + distance, box.top - inset)
	if way.x < 0:
		return CoyoteBox.new(box.left - distance, box.bottom + inset, box.left + inset, box.top - inset)
	if way.y > 0:
		return CoyoteBox.new(box.left + inset, box.top - inset, box.right - inset, box.top + distance)
	return CoyoteBox.new(box.left + inset, box.bottom - distance, box.right - inset, box.bottom + inset)


func _meets(hits: Array[Dictionary], area: CoyoteBox) -> bool:
	for hit in _query(_bodies, area):
		if hit in hits:
			return true
	return false


func _hits(query: PhysicsShapeQueryParameters2D, area: CoyoteBox) -> Array[Dictionary]:
	var hits := _query(query, area)
	return hits if ignored.is_empty() else hits.filter(func(hit: Dictionary) -> bool: return hit not in ignored)


func _query(query: PhysicsShapeQueryParameters2D, area: CoyoteBox) -> Array[Dictionary]:
	_shape.size = Vector2(maxf(area.right - area.left, grain), maxf(area.top - area.bottom, grain))
	query.transform = Transform2D(0.0, Vector2(area.middle(), -(area.bottom + area.top) / 2))
	return _state.intersect_shape(query, MOST_AREAS if query == _areas else MOST_HITS)
