extends Area2D
## A higher jump and two air jumps, for five seconds.

func _ready() -> void:
	body_entered.connect(_give)

func _give(body: Node2D) -> void:
	var character := body as CoyoteCharacter
	if character == null:
		return
	# With a name of its own, one that runs out does not take another with it.
	var boots := "boots %d" % get_instance_id()
	character.add_modifier(boots, ["jump_speed*1.25", "air_jumps=2"])
	character.create_tween().tween_callback(character.remove_modifier.bind(boots)).set_delay(5.0)
	queue_free()
