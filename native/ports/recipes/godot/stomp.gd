extends Area2D
## An enemy of your own. From above it is stomped, and from the side it knocks back.

func _ready() -> void:
	body_entered.connect(_meet)

func _meet(body: Node2D) -> void:
	var character := body as CoyoteCharacter
	if character == null or character.is_suspended:
		return
	if character.velocity.y > 0:
		character.stomp()
		queue_free()
	else:
		var side := signf(character.global_position.x - global_position.x)
		character.knock_back(Vector2(200 * side, -150))
