extends Area2D
## Takes the character to "exit", through whatever is between.

@export var exit: Node2D

func _ready() -> void:
	body_entered.connect(_play)

func _play(body: Node2D) -> void:
	var character := body as CoyoteCharacter
	if character == null or character.is_suspended:
		return
	character.suspend(&"run")
	character.facing = int(signf(exit.global_position.x - character.global_position.x))
	var tween := character.create_tween()
	tween.tween_property(character, ^"global_position", exit.global_position, 1.0)
	tween.tween_callback(character.resume)
