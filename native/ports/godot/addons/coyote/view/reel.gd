extends RefCounted
## An AnimatedSprite2D or an AnimationPlayer, which play animations under different names.

var _sprite: AnimatedSprite2D
var _player: AnimationPlayer


## Any other kind of node has no animations.
func _init(node: Node) -> void:
	_sprite = node as AnimatedSprite2D
	_player = node as AnimationPlayer


func names() -> PackedStringArray:
	if _player != null:
		return _player.get_animation_list()
	var found := PackedStringArray()
	if _sprite != null and _sprite.sprite_frames != null:
		for animation in _sprite.sprite_frames.get_animation_names():
			# Such as the "default" that a new SpriteFrames has, which would draw nothing.
			if _sprite.sprite_frames.get_frame_count(animation) > 0:
				found.append(animation)
	return found


## The one that is playing, or that played last.
func current() -> StringName:
	if _player != null:
		return _player.assigned_animation
	return _sprite.animation if _sprite != null else &""


func is_playing() -> bool:
	return _player.is_playing() if _player != null else _sprite != null and _sprite.is_playing()


## Whether the one that is playing never ends.
func loops() -> bool:
	if _player != null:
		return _player.get_animation(current()).loop_mode != Animation.LOOP_NONE
	return _sprite.sprite_frames.get_animation_loop(current())


## How far the one that is playing has got. It goes back when that loops.
func progress() -> float:
	return _player.current_animation_position if _player != null else _sprite.frame + _sprite.frame_progress


## From its start.
func play(animation: StringName) -> void:
	if _player != null:
		var is_again := current() == animation
		_player.play(animation)
		if is_again:
			_player.seek(0.0)
	else:
		_sprite.play(animation)
		_sprite.set_frame_and_progress(0, 0.0)


func pause() -> void:
	if _player != null:
		_player.pause()
	else:
		_sprite.pause()


func resume() -> void:
	if _player != null:
		_player.play()
	else:
		_sprite.play()
