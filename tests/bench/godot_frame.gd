extends SceneTree
## Plays the main scene's level with its character and with a plain one by turns, by the same keys, and prints what the
## frames cost. The scene's own scripts, art and camera are taken out, so that only the level is left beside them.

## How likely each is to be pressed in a frame, and to be let go.
const CHANCES := {&"move_right": [0.04, 0.01], &"move_left": [0.004, 0.04], &"jump": [0.03, 0.06], &"dash": [0.006, 1.0]}
const ROUNDS := 21
const FRAMES := 400

var _game: Node2D
var _start: Vector2
var _fall_limit: float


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


func _initialize() -> void:
	_game = load("res://main.tscn").instantiate()
	_game.set_script(null)
	var player: CoyoteCharacter = _game.get_node("Player")
	var plain := Plain.new()
	plain.add_child(player.get_node("CollisionShape2D").duplicate())
	for node in player.get_children() + _game.get_children():
		if node is CanvasLayer or (node.get_parent() == player and node is not CollisionShape2D):
			node.free()
	_start = player.position
	_fall_limit = player.fall_limit
	_game.remove_child(player)
	player.owner = null
	root.add_child(_game)
	var rounds := []
	for turn in ROUNDS:
		rounds.append([await _time(player, turn), await _time(plain, turn), await _time(null, turn)])
	print("rounds: ", JSON.stringify(rounds))
	player.free()
	plain.free()
	quit()


## Microseconds for each frame.
func _time(body: CharacterBody2D, turn: int) -> float:
	seed(turn)
	if body != null:
		body.position = _start
		_game.add_child(body)
	await physics_frame
	var began := Time.get_ticks_usec()
	for frame in FRAMES:
		_play()
		await physics_frame
		# The plain one has no deaths of its own.
		if body is Plain and body.position.y > _fall_limit:
			body.position = _start
			body.velocity = Vector2.ZERO
	var took := Time.get_ticks_usec() - began
	for action: StringName in CHANCES:
		Input.action_release(action)
	if body != null:
		_game.remove_child(body)
	return float(took) / FRAMES


func _play() -> void:
	for action: StringName in CHANCES:
		var is_held := Input.is_action_pressed(action)
		if randf() < CHANCES[action][int(is_held)]:
			(Input.action_release if is_held else Input.action_press).call(action)
