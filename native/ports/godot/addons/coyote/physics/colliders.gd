extends RefCounted
## What a hit of a physics query is, and how it moves.

const TilePlanks := preload("tile_planks.gd")

## A collider in this group stops the character, but cannot be slid down, climbed or jumped off.
const BARRIERS := &"coyote_barriers"


## Whether it has one-way collision.
static func is_plank(hit: Dictionary) -> bool:
	var collider: Object = hit.collider
	if collider is CollisionObject2D:
		var body := collider as CollisionObject2D
		var index: int = hit.shape
		return body.is_shape_owner_one_way_collision_enabled(body.shape_find_owner(index))
	return TilePlanks.has(hit)


static func is_barrier(hit: Dictionary) -> bool:
	var collider: Object = hit.collider
	return collider is Node and (collider as Node).is_in_group(BARRIERS)


static func mode_of(hit: Dictionary) -> PhysicsServer2D.BodyMode:
	var rid: RID = hit.rid
	return PhysicsServer2D.body_get_mode(rid)


## Of its surface at the point, over the last physics step. Both have y up. It is zero for a body that has gone.
static func speed_of(hit: Dictionary, x: float, y: float) -> Vector2:
	var rid: RID = hit.rid
	var body := PhysicsServer2D.body_get_direct_state(rid)
	if body == null:
		return Vector2.ZERO
	return body.get_velocity_at_local_position(Vector2(x, -y) - body.transform.origin) * Vector2(1, -1)


## The speed of ground that is made of [param hits]. With a foot on still ground, the box stays on that, unless it is
## lifted off.
static func speed_of_ground(hits: Array[Dictionary], x: float, y: float) -> Vector2:
	var highest := Vector2(0, -INF)
	for hit in hits:
		var speed := speed_of(hit, x, y)
		if speed.y > highest.y or (speed.y == highest.y and speed.x == 0):
			highest = speed
	return highest if highest.is_finite() else Vector2.ZERO
