extends "scenes.gd"
## A game whose own player scene now extends the character, and does to it what games do.

const SCENES: Array[String] = [
	"offset", "round_on_slope", "shared_shape", "grown", "kill_zone", "disabled", "placed", "next_level", "wrapped",
	"chosen_home", "frozen", "scaled", "mirrored", "wide_planks", "appended", "blown", "capped", "rate", "walked_into",
	"left_behind", "plain_body", "zone_with_area",
]


func scenes() -> Array[String]:
	return SCENES


func own_player(shape: Shape2D, offset := Vector2.ZERO) -> CoyoteCharacter:
	var character := CoyoteCharacter.new()
	var collider := CollisionShape2D.new()
	collider.name = &"Hull"
	collider.shape = shape
	collider.position = offset
	character.add_child(collider)
	return character


func circle(radius: float) -> CircleShape2D:
	var shape := CircleShape2D.new()
	shape.radius = radius
	return shape


func offset() -> Dictionary:
	var shape := circle(5)
	await begin(Vector2(0, -20), own_player(shape, Vector2(3, -5)))
	var hull: CollisionShape2D = player.get_node("Hull")
	var is_kept := hull.shape == shape and hull.position == Vector2(3, -5) and player.get_child_count() == 1
	return {origin = player.position.y, left = player.box().position.x, is_kept = is_kept, height = await jump_height()}


func round_on_slope() -> Array:
	add_polygon([Vector2(-50, 0), Vector2(50, -90), Vector2(50, 0)])
	await begin(Vector2(0, -80), own_player(circle(8)))
	return [player.is_on_floor(), player.pose]


func shared_shape() -> Dictionary:
	var shape := box(10, 20)
	var head: Area2D = add(box(40, 2), Vector2(0, -18), Area2D.new())
	await begin(Vector2(0, -20), own_player(shape, Vector2(0, -10)))
	player.with_abilities = [CoyoteTuning.Ability.CROUCH]
	var seen := [head.overlaps_body(player)]
	Input.action_press(&"move_down")
	await wait(5)
	seen.append(head.overlaps_body(player))
	var stands := player.is_on_floor()
	Input.action_release(&"move_down")
	await wait(5)
	return {seen = seen + [head.overlaps_body(player)], stands = stands, height = shape.size.y}


func grown() -> Array:
	await begin(Vector2(0, -20), own_player(box(10, 10)))
	player.get_node("Hull").shape = box(12, 30)
	await wait(10)
	return [player.size.y, feet()]


func kill_zone() -> bool:
	await begin()
	player.get_node("CollisionShape2D").queue_free()
	await wait(10)
	player.add_modifier(&"late", ["gravity*2"])
	await wait(30)
	return feet() > 40


func disabled() -> Array:
	add(box(100, 10), Vector2(0, -95))
	await begin(Vector2(0, -120), own_player(circle(5)))
	player.get_node("Hull").set_deferred(&"disabled", true)
	await wait(6)
	var is_on_floor := player.is_on_floor()
	while feet() < -80:
		await wait(1)
	player.get_node("Hull").set_deferred(&"disabled", false)
	await wait(40)
	return [is_on_floor, feet(), player.is_on_floor()]


func die_further_on() -> float:
	Input.action_press(&"move_right")
	await wait(30)
	Input.action_release(&"move_right")
	player.die()
	return player.global_position.x


func placed() -> Array:
	add(box(4000, 40), Vector2(0, 20))
	player = own_player(box(10, 10))
	world.add_child(player)
	player.position = Vector2(20, -5)
	var first := await die_further_on()
	player.position = Vector2(500, -60)
	player.die()
	var second := player.position.x
	player.position = Vector2(900, -5)
	await die_further_on()
	player.position.x += 4
	return [first, second, await die_further_on()]


func next_level() -> Array:
	var flag := CoyoteTrigger.new()
	flag.kind = CoyoteTrigger.Kind.CHECKPOINT
	add(box(16, 16), Vector2(30, -8), flag)
	await begin()
	var at_flag := await die_further_on()
	var level := Node2D.new()
	world.add_child(level)
	player.reparent(level)
	player.position = Vector2(700, -20)
	return [at_flag, await die_further_on()]


func wrapped() -> float:
	await begin()
	player.dies_of_falling = true
	player.fall_limit = 100
	player.position = Vector2(3000, -20)
	await wait(90)
	return player.position.x


func chosen_home() -> float:
	await begin()
	player.home = Vector2(-50, -20)
	player.position.x = 400
	return await die_further_on()


func frozen() -> float:
	await begin()
	Engine.time_scale = 0.0
	await wait(2)
	Input.action_press(&"jump")
	await wait(2)
	Input.action_release(&"jump")
	await wait(2)
	Engine.time_scale = 1.0
	return await highest(20)


func scaled() -> Array:
	await begin()
	var plain := player.size
	var parent := Node2D.new()
	parent.scale = Vector2(3, 3)
	parent.position.y = -60
	world.add_child(parent)
	player.reparent(parent, false)
	await wait(60)
	return [player.size.x / plain.x, player.size.y / plain.y, feet(), player.is_on_floor()]


func mirrored() -> Array:
	await begin(Vector2(0, -20), own_player(box(10, 10), Vector2(4, -5)))
	player.scale.x = -1
	await wait(5)
	return [player.box().get_center().x, player.position.y, player.is_on_floor()]


func wide_planks() -> float:
	var layer := tiles_of(Vector2i(3, 1), [Vector2(-24, -8), Vector2(24, -8), Vector2(24, 0), Vector2(-24, 0)], true)
	for column: int in [1, 4]:
		layer.set_cell(Vector2i(column, -3), 0, Vector2i.ZERO)
	world.add_child(layer)
	await begin(Vector2(30, -10))
	await jump_height(90)
	return feet()


func appended() -> Array:
	await begin()
	var before := player.air_jumps_left
	player.without_abilities.append(CoyoteTuning.Ability.AIR_JUMPS)
	await wait(2)
	return [before, player.air_jumps_left]


func run_with(each_frame: Callable) -> float:
	await wait(30)
	var from := player.position.x
	for frame in 60:
		each_frame.call()
		await wait(1)
	return player.position.x - from


func blown() -> Dictionary:
	await begin()
	var standing := await run_with(func() -> void: player.velocity.x += 3)
	Input.action_press(&"move_left")
	var calm := await run_with(func() -> void: pass)
	return {standing = standing, lost = await run_with(func() -> void: player.velocity.x += 3) - calm}


func capped() -> float:
	await begin()
	Input.action_press(&"move_right")
	var cap := player.tuning.top_speed - 8
	return await run_with(func() -> void: player.velocity.x = minf(player.velocity.x, cap)) - cap


func rate() -> int:
	var character := own_player(box(10, 10))
	character.tuning = CoyoteTuning.new()
	character.tuning.tick_rate = 120
	await begin(Vector2(0, -20), character)
	return Engine.physics_ticks_per_second


func walked_into() -> int:
	add(box(20, 100), Vector2(-18, -50))
	var enemy := add(box(16, 40), Vector2(60, -20), CharacterBody2D.new())
	await begin()
	var deaths := [0]
	player.died.connect(func() -> void: deaths[0] += 1)
	for frame in 70:
		enemy.position.x -= 1
		await wait(1)
	return deaths[0]


func left_behind() -> Array:
	var belt: StaticBody2D = add(box(400, 10), Vector2(0, -5))
	var character := own_player(box(10, 10))
	character.platform_on_leave = CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING
	await begin(Vector2(0, -30), character)
	belt.constant_linear_velocity.x = 60
	await wait(10)
	Input.action_press(&"jump")
	await wait(10)
	return [player.position.x > 5, player.velocity.x]


func plain_body() -> Array:
	var character := own_player(box(10, 10))
	character.moves_itself = false
	character.velocity = Vector2(9000, 0)
	await begin(Vector2(0, -50), character)
	var seen := [player.position.y, player.velocity.x, player.platform_floor_layers != 0]
	player.velocity = Vector2.ZERO
	player.moves_itself = true
	await wait(40)
	return seen + [feet()]


func zone_with_area() -> float:
	var zone := CoyoteZone.new()
	zone.kind = CoyoteZone.Kind.CUSTOM
	zone.position = Vector2(-50, -50)
	zone.size = Vector2(100, 50)
	zone.modifier = CoyoteModifier.new()
	zone.modifier.changes = ["gravity*0.5"]
	world.add_child(zone)
	add(box(100, 100), Vector2.ZERO, Area2D.new()).reparent(zone)
	await begin()
	return player.rules.gravity / player.tuning.gravity
