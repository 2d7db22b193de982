extends SceneTree
## Plays each of [method scenes] in a new world, and prints what each returned as JSON.

var world: Node2D
var player: CoyoteCharacter


func _initialize() -> void:
	var results := {}
	for scene in scenes():
		world = Node2D.new()
		root.add_child(world)
		results[scene] = await call(scene)
		for action in InputMap.get_actions():
			Input.action_release(action)
		await process_frame
		world.free()
	print("results: ", JSON.stringify(results, "", false, true))
	quit()


func scenes() -> Array[String]:
	return []


func wait(frames: int) -> void:
	for frame in frames:
		await physics_frame


func add(shape: Shape2D, place: Vector2, body: CollisionObject2D = StaticBody2D.new()) -> CollisionObject2D:
	var collider := CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = place
	world.add_child(body)
	return body


func box(width: float, height: float) -> RectangleShape2D:
	var shape := RectangleShape2D.new()
	shape.size = Vector2(width, height)
	return shape


func add_polygon(points: PackedVector2Array) -> void:
	var body := StaticBody2D.new()
	var polygon := CollisionPolygon2D.new()
	polygon.polygon = points
	body.add_child(polygon)
	world.add_child(body)


## An empty layer whose one tile is [param cells] of 16 pixels large.
func tiles_of(cells: Vector2i, polygon: PackedVector2Array, is_one_way := false) -> TileMapLayer:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(16 * cells.x, 16 * cells.y, false, Image.FORMAT_RGB8))
	source.create_tile(Vector2i.ZERO, cells)
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(source, 0)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, polygon)
	tile.set_collision_polygon_one_way(0, 0, is_one_way)
	return layer


## The floor's top is at y = 0.
func begin(place := Vector2(0, -20), character: CoyoteCharacter = null) -> void:
	add(box(4000, 40), Vector2(place.x, 20))
	player = character if character != null else load("res://addons/coyote/character.tscn").instantiate()
	player.position = place
	world.add_child(player)
	await wait(40)


func feet() -> float:
	return player.box().end.y


func highest(frames: int) -> float:
	var least := INF
	for frame in frames:
		await physics_frame
		least = minf(least, feet())
	return -least


func jump_height(frames := 60) -> float:
	Input.action_press(&"jump")
	return await highest(frames)
