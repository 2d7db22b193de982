extends RefCounted
## Flips and squashes a sprite, on top of the position and scale that the game gives it.

var _sprite: Node2D
# The game's own, and the flip_h that it placed the sprite for.
var _position: Vector2
var _scale: Vector2
var _flip: bool
# What was last written to the sprite. Anything else there was put by the game.
var _shown_position: Vector2
var _shown_scale: Vector2
# The feet, as the sprite's parent has them.
var _pivot := Vector2.ZERO


## [param sprite] is a Sprite2D or an AnimatedSprite2D.
func _init(sprite: Node2D) -> void:
	_sprite = sprite
	_position = sprite.position
	_scale = sprite.scale
	_flip = sprite.get(&"flip_h")
	_shown_position = _position
	_shown_scale = _scale


## [param feet] is in the world.
func stand_on(feet: Vector2) -> void:
	var parent := _sprite.get_parent() as CanvasItem
	var to_world := parent.get_global_transform() if parent != null else Transform2D.IDENTITY
	if to_world.determinant() != 0:
		# Rounding in the world's large numbers would make it tremble.
		_pivot = (to_world.affine_inverse() * feet).snapped(Vector2.ONE / 64)


## A [param side] of 1 shows the picture as it was drawn, -1 mirrors it, and 0 leaves that to the game. [param is_keyed]
## says that an animation, which knows nothing of flipping, may be what moves the sprite.
func show(side: int, factors: Vector2, is_keyed: bool) -> void:
	var was_flipped: bool = _sprite.get(&"flip_h")
	if _sprite.position.x != _shown_position.x and not is_keyed:
		_flip = was_flipped
	_take_changes()
	var flips := was_flipped if side == 0 else side * _scale.x < 0
	var is_mirrored := side != 0 and flips != _flip
	var place := _position
	if is_mirrored or factors != Vector2.ONE:
		# flip_h mirrors a picture about its own middle, which need not be over the feet.
		if is_mirrored:
			place.x = 2 * (_pivot.x - _middle() * _scale.x) - place.x
		if factors != Vector2.ONE:
			place = _pivot + (place - _pivot) * factors
	_put(place, _scale * factors)
	if flips != was_flipped:
		_sprite.set(&"flip_h", flips)
		_sprite.reset_physics_interpolation()


## Gives the sprite back as the game had it.
func restore() -> void:
	if is_instance_valid(_sprite):
		_take_changes()
		_put(_position, _scale)
		_sprite.set(&"flip_h", _flip)


func _take_changes() -> void:
	for axis in 2:
		if _sprite.position[axis] != _shown_position[axis]:
			_position[axis] = _sprite.position[axis]
		if _sprite.scale[axis] != _shown_scale[axis]:
			_scale[axis] = _sprite.scale[axis]


func _put(place: Vector2, size: Vector2) -> void:
	if _sprite.position != place:
		_sprite.position = place
	if _sprite.scale != size:
		_sprite.scale = size
	_shown_position = _sprite.position
	_shown_scale = _sprite.scale


# The x of the picture's middle, in the sprite's own pixels.
func _middle() -> float:
	var animated := _sprite as AnimatedSprite2D
	if animated == null:
		var still := _sprite as Sprite2D
		return still.offset.x if still.centered else still.get_rect().get_center().x
	var frames := animated.sprite_frames
	if animated.centered or frames == null or not frames.has_animation(animated.animation):
		return animated.offset.x
	var texture := frames.get_frame_texture(animated.animation, animated.frame)
	return animated.offset.x + (texture.get_width() / 2.0 if texture != null else 0.0)
