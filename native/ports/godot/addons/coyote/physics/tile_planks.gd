extends RefCounted
## Which shapes of a tile map have one-way collision.
##
## Godot does not tell, and it joins its tiles' polygons. So this finds the polygon that holds the middle of the shape.

## How many cells from its own a tile's polygon is looked for.
const FURTHEST := 16
const MOST_KNOWN := 4096

# By shape. A tile map makes new shapes when a tile changes.
static var _known := {}


static func has(hit: Dictionary) -> bool:
	var rid: RID = hit.rid
	var index: int = hit.shape
	var shape := PhysicsServer2D.body_get_shape(rid, index)
	var known: Variant = _known.get(shape)
	if known != null:
		return known
	if _known.size() == MOST_KNOWN:
		_known.clear()
	var collider: Object = hit.collider
	_known[shape] = (collider is TileMapLayer or collider is TileMap) and _find(collider as Node2D, rid, index)
	return _known[shape]


static func _find(map: Node2D, rid: RID, index: int) -> bool:
	var points: PackedVector2Array = PhysicsServer2D.shape_get_data(PhysicsServer2D.body_get_shape(rid, index))
	var middle := Vector2.ZERO
	for point in points:
		middle += point / points.size()
	var place: Transform2D = PhysicsServer2D.body_get_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM)
	middle = map.to_local(place * PhysicsServer2D.body_get_shape_transform(rid, index) * middle)
	var nearest: Vector2i = map.call(&"local_to_map", middle)
	for ring in FURTHEST + 1:
		for x in range(-ring, ring + 1):
			for y: int in range(-ring, ring + 1) if absi(x) == ring else [-ring, ring]:
				var is_one_way: Variant = _polygon_at(map, rid, nearest + Vector2i(x, y), middle)
				if is_one_way != null:
					return is_one_way
	return false


# Whether the cell's polygon that holds "point" is one-way, or null if it has none there.
static func _polygon_at(map: Node2D, rid: RID, cell: Vector2i, point: Vector2) -> Variant:
	var address: Array = [cell]
	if map is TileMap:
		address.push_front((map as TileMap).get_layer_for_body_rid(rid))
	var tile: TileData = map.callv(&"get_cell_tile_data", address)
	if tile == null:
		return null
	var turns: int = map.callv(&"get_cell_alternative_tile", address)
	var centre: Vector2 = map.call(&"map_to_local", cell)
	var inside := point - centre
	inside.x *= -1 if turns & TileSetAtlasSource.TRANSFORM_FLIP_H else 1
	inside.y *= -1 if turns & TileSetAtlasSource.TRANSFORM_FLIP_V else 1
	if turns & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		inside = Vector2(inside.y, inside.x)
	var tile_set: TileSet = map.get(&"tile_set")
	for layer in tile_set.get_physics_layers_count():
		if tile_set.get_physics_layer_collision_layer(layer) != PhysicsServer2D.body_get_collision_layer(rid):
			continue
		for polygon in tile.get_collision_polygons_count(layer):
			if Geometry2D.is_point_in_polygon(inside, tile.get_collision_polygon_points(layer, polygon)):
				return tile.is_collision_polygon_one_way(layer, polygon)
	return null
