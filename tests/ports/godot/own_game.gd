extends "scenes.gd"
## Somebody's own game, which has the addon and nothing else of an export.

const SCENES: Array[String] = [
	"keys", "shapes", "steep", "lift", "conveyor", "crate", "tile_edit", "teleport", "throw", "area", "far", "other_rate",
	"extended", "freed", "retuned", "scripted", "trigger", "pause", "cutscene", "knocked_back", "corpse", "slow_motion",
	"things", "zone", "resaved",
]


func scenes() -> Array[String]:
	return SCENES


func keys() -> Dictionary:
	await begin()
	var told := []
	player.jumped.connect(func(kind: StringName) -> void: told.append(kind))
	player.landed.connect(func(_speed: float) -> void: told.append("landed"))
	player.pose_changed.connect(func(pose: StringName) -> void: told.append(pose))
	var was_on_floor := player.is_on_floor()
	var key := InputEventKey.new()
	key.physical_keycode = KEY_SPACE
	key.pressed = true
	Input.parse_input_event(key)
	await wait(5)
	var is_on_floor := player.is_on_floor()
	var height := await highest(70)
	key = key.duplicate()
	key.pressed = false
	Input.parse_input_event(key)
	return {height = height, told = told, on_floor = [was_on_floor, is_on_floor]}


func shapes() -> Dictionary:
	var circle := CircleShape2D.new()
	circle.radius = 100
	add(circle, Vector2(120, 80))
	add_polygon([Vector2(220, 0), Vector2(290, -40), Vector2(320, -25), Vector2(350, -45), Vector2(430, 0)])
	add(box(100, 20), Vector2(500, -6)).rotation = -0.4
	var capsule := CapsuleShape2D.new()
	capsule.radius = 40
	capsule.height = 160
	add(capsule, Vector2(700, 32)).rotation = PI / 2
	var lines := ConcavePolygonShape2D.new()
	lines.segments = [Vector2(0, 0), Vector2(60, -30), Vector2(60, -30), Vector2(120, 0)]
	add(lines, Vector2(820, 0))
	await begin()
	Input.action_press(&"move_right")
	var tops := [0.0, 0.0, 0.0, 0.0, 0.0]
	var frames := 0
	while player.position.x < 980 and frames < 900:
		await physics_frame
		frames += 1
		var index := [210, 440, 600, 800].bsearch(player.position.x)
		tops[index] = maxf(tops[index], -feet())
	return {frames = frames, tops = tops}


func steep() -> Dictionary:
	add_polygon([Vector2(40, 0), Vector2(100, -120), Vector2(100, 0)])
	await begin(Vector2(80, -130))
	await wait(90)
	var slid_to := feet()
	Input.action_press(&"move_right")
	return {slid_to = slid_to, climbed = await highest(60)}


func lift() -> Array:
	var body := add(box(60, 10), Vector2(0, -30), AnimatableBody2D.new())
	await begin(Vector2(0, -60))
	var tween := body.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(body, "position", Vector2(100, -130), 1.0)
	tween.tween_property(body, "position", Vector2(200, -50), 0.5)
	await wait(120)
	return [player.position.x, feet()]


func conveyor() -> float:
	var belt: StaticBody2D = add(box(400, 10), Vector2(0, -5))
	await begin(Vector2(0, -30))
	belt.constant_linear_velocity.x = 60
	await wait(60)
	return player.position.x


func crate() -> Dictionary:
	var body := add(box(24, 24), Vector2(0, -12), RigidBody2D.new())
	await begin(Vector2(0, -50))
	await wait(60)
	return {gap = body.position.y - 12 - feet(), pose = player.pose, height = await jump_height()}


func tile_edit() -> float:
	var layer := tiles_of(Vector2i.ONE, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	layer.set_cell(Vector2i(0, -5), 0, Vector2i.ZERO)
	world.add_child(layer)
	await begin(Vector2(8, -100))
	var lowest := -INF
	for column in range(1, 10):
		await process_frame
		layer.set_cell(Vector2i(column, -5), 0, Vector2i.ZERO)
		await wait(1)
		await process_frame
		lowest = maxf(lowest, feet())
	return lowest


func teleport() -> Array:
	await begin()
	player.global_position = Vector2(300, 0)
	await wait(10)
	return [player.position.x, feet()]


func throw() -> float:
	await begin()
	player.velocity.y = -400
	return await highest(60)


func area() -> Array:
	var coin: Area2D = add(box(8, 8), Vector2(60, -8), Area2D.new())
	var entered := []
	await begin()
	coin.body_entered.connect(func(body: Node) -> void: entered.append(body == player))
	Input.action_press(&"move_right")
	await wait(60)
	return entered


func far() -> Dictionary:
	await begin(Vector2(100000, -20))
	Input.action_press(&"move_right")
	return {height = await jump_height(), went = player.position.x - 100000}


func other_rate() -> Dictionary:
	var character: CoyoteCharacter = load("res://addons/coyote/character.tscn").instantiate()
	Engine.physics_ticks_per_second = 144
	await begin(Vector2(0, -20), character)
	await wait(60)
	var seen := {height = await jump_height(144), rate = Engine.physics_ticks_per_second}
	Engine.physics_ticks_per_second = 60
	return seen


func extended() -> Dictionary:
	var script := GDScript.new()
	script.source_code = "extends CoyoteCharacter\nvar frames := 0\nfunc _init():\n\tpass\nfunc _ready():\n\tpass\nfunc _physics_process(_delta):\n\tframes += 1"
	script.reload()
	await begin(Vector2(0, -20), script.new())
	return {height = await jump_height(), counts = player.get("frames") > 60}


func freed() -> bool:
	await begin()
	player.jumped.connect(func(_kind: StringName) -> void: world.remove_child(player); player.queue_free())
	Input.action_press(&"jump")
	await wait(10)
	return is_instance_valid(player)


func retuned() -> float:
	await begin()
	player.tuning = player.tuning.duplicate()
	player.tuning.jump_speed = 24 * 16
	return await jump_height()


func scripted() -> float:
	await begin()
	player.reads_actions = false
	player.input.jump_down = true
	return await highest(60)


func trigger() -> Array:
	var told := []
	for kind: CoyoteTrigger.Kind in [CoyoteTrigger.Kind.CHECKPOINT, CoyoteTrigger.Kind.HAZARD]:
		var zone := CoyoteTrigger.new()
		zone.kind = kind
		add(box(16, 16), Vector2(50 if kind == CoyoteTrigger.Kind.CHECKPOINT else 120, -8), zone)
	await begin()
	player.checkpoint_reached.connect(func(_checkpoint: CoyoteTrigger) -> void: told.append("checkpoint"))
	player.died.connect(func() -> void: told.append("died"))
	player.respawned.connect(func() -> void: told.append(player.position.x); Input.action_release(&"move_right"))
	Input.action_press(&"move_right")
	await wait(90)
	return told


func pause() -> float:
	await begin()
	Input.action_press(&"jump")
	await wait(5)
	paused = true
	await wait(30)
	paused = false
	return await highest(60)


func run_up() -> void:
	await begin()
	Input.action_press(&"move_right")
	await wait(30)


func cutscene() -> float:
	await run_up()
	player.reads_actions = false
	await wait(30)
	return player.velocity.x


func knocked_back() -> float:
	await run_up()
	var from := player.position.x
	player.knock_back(Vector2(-200, 0), 0.5)
	await wait(30)
	return player.position.x - from


func corpse() -> Array:
	await run_up()
	player.respawns = false
	player.die()
	await wait(5)
	return [player.velocity.x, player.pose]


func slow_motion() -> Array:
	await run_up()
	Engine.time_scale = 0.25
	await process_frame
	await wait(1)
	var steps := []
	for frame in 12:
		var from := player.position.x
		await wait(1)
		steps.append(player.position.x - from)
	Engine.time_scale = 1.0
	return steps


## Has Godot write each tuning again, as the editor does, and gives the class's inspector.
func resaved() -> Array:
	for file in DirAccess.get_files_at("res://tunings"):
		ResourceSaver.save(load("res://tunings/" + file), "res://tunings/" + file)
	var rows := []
	for property in CoyoteTuning.new().get_property_list():
		if property.usage & (PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_GROUP):
			rows.append([property.name, property.hint_string])
	return rows


func put(thing: Node2D, place: Vector2, told: Array, signals: Array[String]) -> Node2D:
	thing.position = place
	for each in signals:
		thing.connect(each, func(_character: Node = null) -> void: told.append(each))
	world.add_child(thing)
	return thing


func things() -> Dictionary:
	var told := []
	var coin := put(CoyoteCoin.new(), Vector2(0, -110), told, ["collected"])
	put(CoyoteCoin.new(), Vector2(0, -100), told, []).connect(&"collected", func(_by: Node) -> void: world.get_child(1).queue_free())
	put(CoyoteCrumblingBlock.new(), Vector2(0, -80), told, ["cracked", "crumbled", "returned"])
	put(CoyoteEnemy.new(), Vector2(-8, -16), told, ["stomped", "returned"])
	await begin(Vector2(0, -130))
	await wait(80)
	put(CoyoteHazard.new(), Vector2(-8, -16), told, ["hit"])
	await wait(4)
	var kept := player.coins
	player.restart()
	return {"told": told, "coins": [kept, player.coins], "is_back": coin.visible}


func zone() -> Dictionary:
	await begin()
	var told := []
	var moon: CoyoteZone = put(CoyoteZone.new(), Vector2(-100, -400), told, ["entered", "exited"])
	moon.kind = CoyoteZone.Kind.CUSTOM
	moon.size = Vector2(200, 400)
	moon.modifier = CoyoteModifier.new()
	moon.modifier.changes = ["jump_speed = 384", "air_jumps=3"]
	await wait(2)
	var inside := [player.air_jumps_left, player.tuning.air_jumps, await jump_height(120)]
	Input.action_release(&"jump")
	moon.position.x = 500
	await wait(3)
	return {"told": told, "inside": inside, "after": await jump_height()}
