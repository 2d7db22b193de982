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
## A length that is too short to see, and long enough to tell a slope from a wall.
var feeler := 16.0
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
var _exceptions: Array[PhysicsBody2D] = []
var _node_rid := RID()


func _init() -> void:
	_bodies.shape = _shape
	_areas.shape = _shape
	_areas.collide_with_bodies = false
	_areas.collide_with_areas = true


## Takes up the node's world and exceptions, as they are now.
func look(node: CharacterBody2D, solid_mask: int, trigger_mask: int, tile_size: float) -> void:
	# Queries miss a collider that was made since the last step, as when a tile changes, until the physics is asked to move
	# something. Nothing comes of this impulse, and it is the cheapest way to ask.
	PhysicsServer2D.body_apply_torque_impulse(node.get_rid(), 0.0)
	_state = node.get_world_2d().direct_space_state
	var exceptions := node.get_collision_exceptions()
	if not _node_rid.is_valid() or exceptions != _exceptions:
		_pass_through(node, exceptions)
	_bodies.collision_mask = solid_mask
	_ray.collision_mask = solid_mask
	_areas.collision_mask = trigger_mask
	steepest = tan(minf(node.floor_max_angle + 0.01, 1.5))
	seam = tile_size / 64
	# Godot's numbers get coarser away from the origin. A power of two puts whole pixels on the grain exactly.
	var place := node.global_position
	var least := maxf(tile_size / 8192, (maxf(absf(place.x), absf(place.y)) + 16 * tile_size) / 2097152)
	if least > grain or least <= grain / 2:
		grain = pow(2.0, ceilf(log(least) / log(2.0) - 1e-6))
		feeler = 16 * grain


## The solids and planks that the box overlaps.
func overlaps(box: CoyoteBox) -> Array[Dictionary]:
	var inset := 2 * grain
	return bodies_in(box.left + inset, box.bottom + inset, box.right - inset, box.top - inset)


func bodies_in(left: float, bottom: float, right: float, top: float) -> Array[Dictionary]:
	_shape.size = Vector2(maxf(right - left, grain), maxf(top - bottom, grain))
	_bodies.transform = Transform2D(0.0, Vector2((left + right) / 2, -(bottom + top) / 2))
	var hits := _state.intersect_shape(_bodies, MOST_HITS)
	return hits if ignored.is_empty() else hits.filter(func(hit: Dictionary) -> bool: return hit not in ignored)


## The areas that the box overlaps, if it is larger by [param margin] all round.
func areas_in(box: CoyoteBox, margin := 0.0) -> Array[Dictionary]:
	var more := 2 * margin - 4 * grain
	_shape.size = Vector2(maxf(box.right - box.left + more, grain), maxf(box.top - box.bottom + more, grain))
	_areas.transform = Transform2D(0.0, Vector2((box.left + box.right) / 2, -(box.bottom + box.top) / 2))
	return _state.intersect_shape(_areas, MOST_AREAS)


func things_in(box: CoyoteBox, margin := 0.0) -> Array[CoyoteThing]:
	return things_among(areas_in(box, margin))


## Each once, though a game may have given it an area of its own.
static func things_among(areas: Array[Dictionary]) -> Array[CoyoteThing]:
	var things: Array[CoyoteThing] = []
	for hit in areas:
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
	var hits := _in_strip(box, way, distance)
	for hit in hits:
		if Colliders.is_plank(hit):
			return _without_planks(hits, box, way)
	return hits


## How far the box can go, up to [param limit].
func room(box: CoyoteBox, way: Vector2i, limit: float) -> float:
	if limit <= 0:
		return 0.0
	var hits := in_the_way(box, way, limit)
	return limit if hits.is_empty() else distance_to(hits, box, way, limit)


## How far the box can go before it meets one of [param hits], up to [param limit]. It halves the range until it knows.
func distance_to(hits: Array[Dictionary], box: CoyoteBox, way: Vector2i, limit: float) -> float:
	if _meets(hits, _in_strip(box, way, grain / 2)):
		return 0.0
	var face := box.face(way)
	var free := floori(face / grain)
	var blocked := ceili((face + limit) / grain) + 1
	while blocked - free > 1:
		var between := (free + blocked) >> 1
		if _meets(hits, _in_strip(box, way, (between - 0.5) * grain - face)):
			blocked = between
		else:
			free = between
	return clampf(free * grain - face, 0.0, limit)


## The least move that takes the box out of [param hits], or INF if that is more than [param limit].
func way_out_of(hits: Array[Dictionary], box: CoyoteBox, way: Vector2i, limit: float) -> float:
	var outside := box.shifted(way, limit)
	if _meets(hits, overlaps(outside)):
		return INF
	return limit - distance_to(hits, outside, -way, limit)


## The rise for each pixel along of the ground just ahead of the feet, if it goes up toward [param side] and is not too
## steep. Otherwise 0.
func slope_ahead(box: CoyoteBox, side: int) -> float:
	var x := (box.right if side > 0 else box.left) + side * feeler
	_ray.from = Vector2(x, -(box.bottom + (feeler + 4 * grain) * steepest + 4 * grain))
	_ray.to = Vector2(x, -box.bottom)
	var normal: Vector2 = _state.intersect_ray(_ray).get("normal", Vector2.UP)
	# Rounded, so that 45° is exactly 1.
	var slope := snappedf(side * normal.x / normal.y, 1.0 / 4096) if normal.y < 0 else 0.0
	return slope if slope > 0 and slope <= steepest else 0.0


func _pass_through(node: CharacterBody2D, exceptions: Array[PhysicsBody2D]) -> void:
	_node_rid = node.get_rid()
	_exceptions = exceptions
	var exclude: Array[RID] = [_node_rid]
	for other in exceptions:
		if is_instance_valid(other):
			exclude.append(other.get_rid())
	_bodies.exclude = exclude
	_ray.exclude = exclude


# In what the leading face sweeps through, less its very ends, which may touch a floor or a wall.
func _in_strip(box: CoyoteBox, way: Vector2i, distance: float) -> Array[Dictionary]:
	var inset := 2 * grain
	if way.y < 0:
		return bodies_in(box.left + inset, box.bottom - distance, box.right - inset, box.bottom + inset)
	if way.x > 0:
		return bodies_in(box.right - inset, box.bottom + inset, box.right + distance, box.top - inset)
	if way.x < 0:
		return bodies_in(box.left - distance, box.bottom + inset, box.left + inset, box.top - inset)
	return bodies_in(box.left + inset, box.top - inset, box.right - inset, box.top + distance)


func _without_planks(hits: Array[Dictionary], box: CoyoteBox, way: Vector2i) -> Array[Dictionary]:
	var legs := CoyoteBox.new(box.left, box.bottom, box.right, (box.bottom + box.top) / 2)
	var entered := overlaps(legs) if way == DOWN else hits
	return hits.filter(func(hit: Dictionary) -> bool: return not (hit in entered and Colliders.is_plank(hit)))


static func _meets(hits: Array[Dictionary], found: Array[Dictionary]) -> bool:
	for hit in found:
		if hit in hits:
			return true
	return false
