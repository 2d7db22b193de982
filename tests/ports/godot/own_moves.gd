extends "scenes.gd"
## The manual's recipes, and the ways in which a move, a suspension and a modifier begin and end.

const SCENES: Array[String] = [
	"roll", "roll_into_jump", "grapple", "cutscene", "power_up", "stomp", "hit", "endings", "chained", "by_position",
	"suspended", "modifiers", "bounced", "handed_over",
]


class Told:
	extends CoyoteMove
	var told: Array
	var on_step := func(character: CoyoteCharacter) -> void: character.velocity = Vector2(60, 0)
	var on_end := func(_character: CoyoteCharacter) -> void: pass

	func _init(list: Array, name: StringName) -> void:
		told = list
		pose = name

	func begin(_character: CoyoteCharacter) -> void:
		told.append("begin " + pose)

	func step(character: CoyoteCharacter, _input: CoyoteInput, _seconds: float) -> bool:
		on_step.call(character)
		return true

	func end(character: CoyoteCharacter) -> void:
		told.append("end " + pose)
		on_end.call(character)


func scenes() -> Array[String]:
	return SCENES


func recipe(name: String) -> Object:
	return load("res://recipes/%s.gd" % name).new()


func roll() -> Dictionary:
	add(box(40, 40), Vector2(50, -31))
	await begin()
	player.add_move(recipe("roll"))
	var poses := []
	player.pose_changed.connect(poses.append)
	Input.action_press(&"dash")
	await wait(60)
	return {poses = poses, passed = player.box().position.x > 70, has_modifier = player.has_modifier(&"roll")}


func roll_into_jump() -> float:
	await begin()
	player.add_move(recipe("roll"))
	Input.action_press(&"dash")
	await wait(5)
	return await jump_height()


func grapple() -> Dictionary:
	var hook := Node2D.new()
	hook.position = Vector2(80, -200)
	hook.add_to_group(&"hooks")
	world.add_child(hook)
	await begin()
	player.add_move(recipe("grapple"))
	player.position = Vector2(0, -160)
	Input.action_press(&"grab")
	var longest := 0.0
	while player.position.x < 100 and longest < 200:
		await wait(1)
		longest = maxf(longest, player.position.distance_to(hook.position))
	var seen := {longest = longest, pose = player.pose}
	var from := player.position.x
	Input.action_release(&"grab")
	await wait(3)
	seen.flies_on = player.own_move == null and player.position.x > from + 5
	return seen


func cutscene() -> Dictionary:
	add(box(60, 400), Vector2(100, -200))
	var door: Area2D = recipe("cutscene")
	door.exit = Node2D.new()
	door.exit.position = Vector2(200, -30)
	world.add_child(door.exit)
	add(box(8, 8), Vector2(40, -8), door)
	await begin()
	var told := []
	player.died.connect(told.append.bind("died"))
	player.jumped.connect(told.append)
	Input.action_press(&"move_right")
	while not player.is_suspended:
		await wait(1)
	Input.action_release(&"move_right")
	Input.action_press(&"jump")
	while player.is_suspended:
		await wait(1)
	var speed := player.velocity.length()
	await wait(40)
	return {told = told, place = [player.position.x, feet()], is_slow = speed < 50}


func power_up() -> Array:
	await begin()
	add(box(8, 8), Vector2(0, -8), recipe("power_up"))
	await wait(5)
	var seen := [player.air_jumps_left, await jump_height(100)]
	Input.action_release(&"jump")
	await wait(220)
	return seen + [await jump_height()]


func stomp() -> Array:
	var enemy := add(box(16, 16), Vector2(0, -8), recipe("stomp"))
	add(box(400, 40), Vector2(0, 20))
	player = CoyoteCharacter.new()
	player.position.y = -150
	world.add_child(player)
	Input.action_press(&"jump")
	for frame in 200:
		if is_instance_valid(enemy):
			await wait(1)
	return [is_instance_valid(enemy), await highest(60) > 50]


func hit() -> Array:
	var enemy := add(box(16, 16), Vector2(60, -8), recipe("stomp"))
	await begin()
	Input.action_press(&"move_right")
	var slowest := 0.0
	for frame in 40:
		await wait(1)
		slowest = minf(slowest, player.velocity.x)
	return [is_instance_valid(enemy), slowest]


func endings() -> Dictionary:
	await begin()
	var seen := {}
	var ways := {
		"die": player.die,
		"respawn": player.respawn,
		"suspend": player.suspend,
		"push": player.push.bind(Vector2(0, -100)),
		"velocity": player.set.bind(&"velocity", Vector2(-200, 0)),
		"knock_back": player.knock_back.bind(Vector2(0, -100)),
		"bounce": player.bounce.bind(100),
		"stomp": player.stomp,
		"end_move": player.end_move,
		"removal": world.remove_child.bind(player),
	}
	for way: String in ways:
		for is_inside: bool in [false, true] if way not in ["push", "velocity", "removal"] else [false]:
			var move := Told.new([], &"own")
			player.start_move(move)
			await wait(2)
			if is_inside:
				move.on_step = func(_character: CoyoteCharacter) -> void: ways[way].call()
			else:
				ways[way].call()
			await wait(2)
			seen[way + (" inside" if is_inside else "")] = move.told + [player.own_move]
			player.resume()
	player.free()
	return seen


func chained() -> Array:
	await begin()
	var told := []
	var first := Told.new(told, &"a")
	first.on_end = func(character: CoyoteCharacter) -> void: character.start_move(Told.new(told, &"b"))
	player.start_move(first)
	player.end_move()
	player.start_move(first)
	player.start_move(Told.new(told, &"c"))
	await wait(2)
	return told + [player.pose]


func by_position() -> Array:
	await begin()
	var move := Told.new([], &"zip")
	move.on_step = func(character: CoyoteCharacter) -> void: character.global_position += Vector2(50, -2)
	player.start_move(move)
	await wait(10)
	player.end_move()
	var place := [player.position.x, feet()]
	await wait(40)
	player.die()
	return place + [player.position.x]


func suspended() -> Dictionary:
	await begin()
	player.suspend(&"pipe")
	player.position.y = -100
	player.knock_back(Vector2(100, 0))
	player.die()
	await wait(30)
	var seen := {place = [player.position.x, player.position.y], pose = player.pose}
	player.respawn()
	seen.goes_on = not player.is_suspended
	return seen


func modifiers() -> Dictionary:
	await begin()
	var other: CoyoteCharacter = load("res://addons/coyote/character.tscn").instantiate()
	other.tuning = player.tuning
	other.position = Vector2(100, -20)
	world.add_child(other)
	var plain := player.tuning.gravity
	player.add_modifier(&"moon", ["gravity*0.1"])
	player.add_modifier(&"heavy", ["gravity*3"], Vector2(30, 0))
	player.add_modifier(&"moon", ["gravity*0.5"])
	player.die()
	player.tuning.emit_changed()
	await wait(40)
	var seen := {on = [player.rules.gravity / plain, other.rules.gravity / plain, player.tuning.gravity / plain]}
	seen.is_carried = player.position.x > 15
	player.remove_modifier(&"heavy")
	player.remove_modifier(&"moon")
	await wait(2)
	seen.is_as_before = player.rules.gravity == plain and player.rules.flow_x == 0
	return seen


func bounced() -> Array:
	var spring := CoyoteTrigger.new()
	spring.kind = CoyoteTrigger.Kind.SPRING
	add(box(16, 8), Vector2(100, -4), spring)
	var enemy := CoyoteEnemy.new()
	enemy.position = Vector2(192, -16)
	world.add_child(enemy)
	await begin()
	var rises := []
	for x: int in [100, 200]:
		player.position = Vector2(x, -50)
		var dive := Told.new([], &"dive")
		dive.on_step = func(character: CoyoteCharacter) -> void: character.velocity = Vector2(0, 200)
		dive.on_end = func(character: CoyoteCharacter) -> void: character.velocity = Vector2.ZERO
		player.start_move(dive)
		for frame in 60:
			if player.own_move != null:
				await wait(1)
		await wait(2)
		rises.append(player.velocity.y < -100)
	return rises


func handed_over() -> float:
	await begin()
	var first := Told.new([], &"a")
	first.on_step = func(character: CoyoteCharacter) -> void: character.start_move(Told.new([], &"b"))
	player.start_move(first)
	await wait(1)
	return player.position.x
