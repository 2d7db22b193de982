extends SceneTree
## Plays the main scene's character and a plain one side by side, by the same keys, and prints what their physics frames cost.

## How likely each is to be pressed in a frame, and to be let go.
const CHANCES := {&"move_right": [0.04, 0.01], &"move_left": [0.004, 0.04], &"jump": [0.03, 0.06], &"dash": [0.006, 1.0]}
const ROUNDS := 20
const FRAMES := 600


## It does what Godot's template for a CharacterBody2D does: gravity, a jump, one speed, and move_and_slide.
class Plain:
	extends CharacterBody2D

	func _physics_process(delta: float) -> void:
		if not is_on_floor():
			velocity += get_gravity() * delta
		if Input.is_action_just_pressed("jump") and is_on_floor():
			velocity.y = -330.0
		var way := Input.get_axis("move_left", "move_right")
		velocity.x = way * 200.0 if way else move_toward(velocity.x, 0, 200.0)
		move_and_slide()


class Mark:
	extends Node
	var total := 0

	func _physics_process(_delta: float) -> void:
		total += Time.get_ticks_usec()


func _initialize() -> void:
	var game: Node = load("res://main.tscn").instantiate()
	root.add_child(game)
	var player: CoyoteCharacter = game.get_node("Player")
	var plain := Plain.new()
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = player.size
	plain.add_child(collider)
	game.add_child(plain)
	plain.collision_layer = 2
	player.collision_layer = 2
	var marks: Array[Mark] = []
	for index in 4:
		marks.append(Mark.new())
		marks[index].process_physics_priority = 10 + 2 * index
		game.add_child(marks[index])

	var start := player.position
	seed(24)
	var rounds := []
	await physics_frame
	for turn in ROUNDS:
		# They take turns to go first, as the first finds the caches cold. Nothing is between the last two marks.
		var first := turn % 2
		player.process_physics_priority = 11 + 2 * first
		plain.process_physics_priority = 13 - 2 * first
		player.position = start
		plain.position = start
		for mark in marks:
			mark.total = 0
		for frame in FRAMES:
			_play()
			await physics_frame
		var spans := [0, 1, 2].map(func(index: int) -> float: return float(marks[index + 1].total - marks[index].total) / FRAMES)
		rounds.append([spans[first] - spans[2], spans[1 - first] - spans[2]])
	print("rounds: ", JSON.stringify(rounds))
	quit()


func _play() -> void:
	for action: StringName in CHANCES:
		var is_held := Input.is_action_pressed(action)
		if randf() < CHANCES[action][int(is_held)]:
			(Input.action_release if is_held else Input.action_press).call(action)
