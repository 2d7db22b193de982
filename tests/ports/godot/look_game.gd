extends SceneTree
## A game with its own art, camera and level, and the addon's nodes for them. It prints what happened in each scene as JSON.

const SCENES: Array[String] = [
	"tunings", "poses", "names", "one_shots", "keyed", "placed", "armed", "following", "dead_zone", "rooms", "shaken", "found", "arcs",
	"late", "early", "others", "toggled", "watched",
]

var world: Node2D
var player: CoyoteCharacter
var told: Array[String] = []


func _initialize() -> void:
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	root.content_scale_size = Vector2i(480, 272)
	var results := {}
	for scene in SCENES:
		await clear()
		results[scene] = await call(scene)
	world.free()
	print("results: ", JSON.stringify(results, "", false, true))
	quit()


func clear() -> void:
	await process_frame
	if world != null:
		world.free()
	world = Node2D.new()
	root.add_child(world)
	told = []


func wait(frames: int) -> void:
	for frame in frames:
		await physics_frame


func block(left: float, top: float, width: float, height: float) -> void:
	var body := StaticBody2D.new()
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = Vector2(width, height)
	body.position = Vector2(left + width / 2, top + height / 2)
	body.add_child(collider)
	world.add_child(body)


## The floor's top is at y = 0, and it ends at [param edge].
func begin(children: Array, changes := {}, edge := 4000.0) -> void:
	block(edge - 8000, 0, 8000, 40)
	player = load("res://addons/coyote/character.tscn").instantiate()
	player.tuning = with(CoyoteTuning.new(), {air_jumps = 0, dashes = 0})
	for field: String in changes:
		player.tuning.set(field, changes[field])
	player.reads_actions = false
	player.position.y = -10
	for child: Node in children:
		player.add_child(child)
	world.add_child(player)
	await wait(30)


func with(node: Object, values: Dictionary) -> Object:
	for field: String in values:
		node.set(field, values[field])
	return node


## Each has four frames of 32 pixels, and takes a third of a second.
func art(names: Array, once := []) -> AnimatedSprite2D:
	var frames := SpriteFrames.new()
	for animation: String in names + once:
		frames.add_animation(animation)
		frames.set_animation_speed(animation, 12)
		frames.set_animation_loop(animation, animation not in once)
		for frame in 4:
			frames.add_frame(animation, with(PlaceholderTexture2D.new(), {size = Vector2(32, 32)}))
	return with(AnimatedSprite2D.new(), {sprite_frames = frames})


## What [param read] gives over so many frames, without repeats.
func watch(frames: int, read: Callable) -> Array:
	var seen := []
	for frame in frames:
		await physics_frame
		if seen.is_empty() or seen[-1] != read.call():
			seen.append(read.call())
	return seen


func feet() -> Vector2:
	return Vector2(player.box().get_center().x, player.box().end.y)


func pair(vector: Vector2) -> Array:
	return [vector.x, vector.y]


func tunings() -> Dictionary:
	var made: CoyoteCharacter = load("res://addons/coyote/character.tscn").instantiate()
	var found := made.tuning.resource_path
	var outer := made.tuning
	made.free()
	DirAccess.copy_absolute("res://tunings/released.tres", "res://addons/coyote/tuning.tres")
	made = load("res://addons/coyote/character.tscn").instantiate()
	var inner := made.tuning
	made.free()
	var old: CoyoteTuning = load("res://tunings/released.tres")
	var copy: CoyoteTuning = outer.duplicate()
	copy.tile_size = 64
	var scaled: CoyoteTuning = outer.duplicate()
	scaled.rescale(64)
	return {
		found = [found, inner.resource_path],
		released = [old.tile_size, old.top_speed, old.stroke_speed / CoyoteTuning.new().stroke_speed],
		scripted = [copy.top_speed / outer.top_speed, scaled.top_speed / outer.top_speed],
	}


func poses() -> Dictionary:
	var sprite := art(["Idle", "Walk", "JUMP"])
	await begin([art(["puff"]), sprite, CoyoteSprite.new()])
	var read := func() -> String: return sprite.animation + (" left" if sprite.flip_h else "")
	var seen := await watch(2, read)
	player.input.x = -1
	await wait(20)
	seen += await watch(2, read)
	player.input.jump_down = true
	await wait(1)
	seen += await watch(70, read)
	player.suspend(&"cheer")
	await wait(1)
	return {seen = seen + await watch(2, read), has_stand_in = player.get_node("Look").visible}


func names() -> Array:
	var chosen := []
	for given: Array in [
		[["hero_idle", "hero_wall-slide", "hero_Running", "hero_run_shoot", "hero_death"], {}],
		[["sit", "scamper", "WallJump", "Roll"], {"idle": "sit", "run": "SCAMPER", "dash": "roll", "dead": "missing"}],
		[[], {}],
	]:
		await clear()
		var driver: CoyoteSprite = with(CoyoteSprite.new(), {animations = given[1]})
		await begin([art(given[0]), driver])
		chosen.append([&"idle", &"run", &"fall", &"ledge", &"dash", &"dead", &"roll"].map(driver.animation_for))
	return chosen


func one_shots() -> Dictionary:
	var sprite := art(["idle", "run", "wave"], ["attack"])
	var driver := CoyoteSprite.new()
	await begin([sprite, driver])
	var results := {}
	for kind: String in ["attack", "wave", "once", "unasked"]:
		player.input.x = 0
		await wait(30)
		driver.lets_others_finish = kind != "unasked"
		if kind == "once":
			driver.play_once(&"Wave")
		else:
			sprite.play("wave" if kind == "wave" else "attack")
		var seen := []
		for frames: int in [5, 8, 20]:
			await wait(frames)
			seen.append(sprite.animation)
			player.input.x = 1
		results[kind] = seen
	results.missing = driver.play_once(&"nothing")
	return results


func keyed() -> Array:
	var sprite: Sprite2D = with(Sprite2D.new(), {name = "Body", texture = PlaceholderTexture2D.new(), hframes = 4})
	var library := AnimationLibrary.new()
	var names := ["RESET", "idle", "walk", "falling"]
	for frame in names.size():
		var animation: Animation = with(Animation.new(), {loop_mode = Animation.LOOP_LINEAR})
		animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), "Body:frame")
		animation.track_insert_key(0, 0, frame)
		library.add_animation(names[frame], animation)
	var animations := AnimationPlayer.new()
	animations.add_animation_library("moves", library)
	await begin([CoyoteSprite.new(), art(["puff"]), AnimationPlayer.new(), sprite, animations], {}, 60)
	var standing := sprite.frame
	player.input.x = 1
	await wait(3)
	return [standing] + await watch(60, func() -> int: return sprite.frame)


## The art faces left, and its feet are at (4, 28) in its picture.
func placed() -> Dictionary:
	var sprite: AnimatedSprite2D = with(art(["idle"]), {centered = false, scale = Vector2(2, 3), offset = Vector2(-1, -20)})
	var driver: CoyoteSprite = with(CoyoteSprite.new(), {art_faces_left = true})
	sprite.position = Vector2(-6, CoyoteTuning.new().half_height - 24)
	var own := sprite.transform
	await begin([sprite, driver])
	var results := {flips = sprite.flip_h, slip = 0.0, tallest = 0.0, lowest = INF}
	player.input.jump_down = true
	for frame in 100:
		await physics_frame
		var drawn := sprite.to_global(sprite.offset + Vector2(28 if sprite.flip_h else 4, 28))
		results.slip = maxf(results.slip, drawn.distance_to(feet()))
		results.tallest = maxf(results.tallest, sprite.scale.y / 3)
		results.lowest = minf(results.lowest, sprite.scale.y / 3)
		player.input.x = -1 if frame > 10 and frame < 30 else 0
	results.is_as_it_was = sprite.transform == own and sprite.offset == Vector2(-1, -20) and not sprite.flip_h
	player.input.jump_down = true
	await wait(3)
	sprite.scale = Vector2(4, 4)
	await wait(100)
	results.grown = pair(sprite.scale)
	player.suspend()
	player.scale = Vector2.ZERO
	await wait(2)
	return results


func armed() -> Array:
	var sprite: AnimatedSprite2D = with(art(["idle"]), {position = Vector2(2, 0)})
	var gun: Node2D = with(Node2D.new(), {position = Vector2(10, 0)})
	sprite.add_child(gun)
	await begin([sprite, with(CoyoteSprite.new(), {flips_children = true, squash = 0.0})])
	var places := []
	for side: int in [-1, 1]:
		player.facing = side
		await wait(3)
		places.append(gun.global_position.x - player.global_position.x)
	return places + [sprite.flip_h]


func seen_from(camera: Camera2D) -> Vector2:
	return camera.get_screen_center_position() - player.box().get_center()


func following() -> Dictionary:
	var settings := {zoom = Vector2(2, 2), limit_right = 900, facing_offset = 10, aim_offset = Vector2(5, -7)}
	var camera: CoyoteCamera = with(CoyoteCamera.new(), settings)
	await begin([camera])
	await wait(60)
	var results := {rest = pair(seen_from(camera))}
	camera.damping = 0
	player.input.x = 1
	await wait(200)
	results.running = seen_from(camera).x
	await wait(120)
	results.held = [camera.get_screen_center_position().x, camera.zoom.x, camera.limit_right]
	return results


func dead_zone() -> Dictionary:
	var camera: CoyoteCamera = with(CoyoteCamera.new(), {dead_zone = Vector2(120, 0), platform_snap = true})
	await begin([camera])
	await wait(120)
	var start := camera.global_position
	player.input.jump_down = true
	player.input.x = 1
	var moved := 0.0
	for frame in 70:
		await physics_frame
		player.input.x = 1 if frame < 10 else 0
		moved = maxf(moved, camera.global_position.distance_to(start))
	player.input.jump_down = true
	await wait(22)
	block(-100, -32, 200, 8)
	await wait(150)
	return {moved = moved, rose = start.y - camera.global_position.y}


func rooms() -> Dictionary:
	for left: float in [-120, 120]:
		world.add_child(with(CoyoteRoom.new(), {position = Vector2(left, -120), size = Vector2(240, 136)}))
	var camera: CoyoteCamera = with(CoyoteCamera.new(), {room_time = 0.5})
	await begin([camera])
	var results := {first = pair(camera.global_position), own_zoom = camera.zoom.x}
	camera.fits_rooms = true
	player.position.x = 200
	await wait(15)
	results.half_way = camera.global_position.x
	await wait(20)
	results.second = [camera.global_position.x, camera.zoom.x]
	player.position.x = 1000
	await wait(40)
	results.outside = camera.zoom.x
	return results


func shaken() -> Array:
	var camera: CoyoteCamera = with(CoyoteCamera.new(), {shake = 2, offset = Vector2(3, 0)})
	await begin([camera])
	var read := func() -> float: return absf(camera.offset.y)
	player.die()
	var most := [(await watch(30, read)).max()]
	for height: float in [40, 144]:
		block(100, -height, 50, 8)
		player.position = Vector2(125, -height - 10)
		await wait(30)
		player.position.x = 0
		most.append((await watch(90, read)).max())
	return most + pair(camera.offset)


## The camera is in the level before any character, and outlasts the first.
func found() -> Array:
	var camera := CoyoteCamera.new()
	world.add_child(camera)
	world.add_child(CoyoteOverlay.new())
	await wait(2)
	var follows := []
	for life in 2:
		await begin([])
		follows.append(camera.character == player)
		player.free()
		await wait(2)
	return follows


func overlay() -> CoyoteOverlay:
	var made := CoyoteOverlay.new()
	made.explained.connect(func(heading: String, detail: String) -> void: told.append(heading + ": " + detail))
	return made


func arcs() -> Dictionary:
	var shown := overlay()
	await begin([shown], {wall_jump = false})
	while shown.arc(&"running").is_empty():
		await physics_frame
	var top := func(kind: StringName) -> float: return -Array(shown.arc(kind)).map(func(point: Vector2) -> float: return point.y).min()
	var results := {full = top.call(&"full"), tapped = top.call(&"tapped"), along = shown.arc(&"running")[-1].x, dash = shown.arc(&"dash").size()}
	block(60, -200, 20, 200)
	for frame in 2000:
		await physics_frame
		if shown.arc(&"running")[-1].x < 60:
			break
	results.walled = shown.arc(&"running")[-1].x + player.size.x / 2
	results.is_untouched = feet() == Vector2.ZERO and told.is_empty()
	return results


## What is said of one press, first with the window that it missed, and then with each of [param others].
func tried(field: String, own: float, others: Array, edge: float, play: Callable) -> Array:
	var said := []
	for value: float in [own] + others:
		await clear()
		await begin([overlay()], {field: value}, edge)
		await play.call()
		await wait(60)
		said.append_array(told)
	return said


func late() -> Array:
	return await tried("coyote_time", 0.1, [0.13, 0.14], 30, func() -> void:
		player.input.x = 1
		while player.state.grounded:
			await physics_frame
		await wait(7)
		player.input.jump_down = true
	)


func early() -> Array:
	return await tried("jump_buffer_time", 0.1, [0.15, 0.16], 4000, func() -> void:
		player.input.jump_down = true
		await wait(34)
		player.input.jump_down = true
	)


func others() -> Array:
	await begin([overlay()], {air_jumps = 1, jump_buffer_time = 0.05})
	for press in 3:
		player.input.jump_down = true
		await wait(10)
	await wait(100)
	block(-50, -50, 100, 10)
	player.input.jump_down = true
	await wait(60)
	return told


func toggled() -> Array:
	var shown: CoyoteOverlay = with(overlay(), {visible = false})
	await begin([shown])
	var states := [[shown.is_physics_processing(), shown.arc(&"full").is_empty()]]
	for press in 2:
		root.push_input(with(InputEventKey.new(), {keycode = KEY_F3, pressed = true}))
		await wait(300)
		states.append([shown.is_physics_processing(), shown.arc(&"full").is_empty()])
	return states


## The same play over a step and under a beam, with none of the three nodes and with all.
func watched() -> Array:
	var paths := []
	for has_nodes: bool in [false, true]:
		await clear()
		block(80, -24, 60, 24)
		block(170, -60, 60, 10)
		await begin([art(["idle"]), CoyoteSprite.new(), CoyoteCamera.new(), overlay()] if has_nodes else [])
		var path := []
		for frame in 150:
			player.input.x = 1 if frame < 110 else -1
			player.input.jump_down = frame % 45 == 20
			await physics_frame
			path += pair(player.position)
		paths.append(path)
	return paths
