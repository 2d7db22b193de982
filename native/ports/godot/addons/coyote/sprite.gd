class_name CoyoteSprite
extends Node
## Drives the game's own sprite from a [CoyoteCharacter]: it plays the pose's animation, flips and squashes.
##
## Add it under the character, beside an [AnimatedSprite2D], or beside a [Sprite2D] and its [AnimationPlayer]. A pose
## that has no animation borrows that of a near one.

const AnimationNames := preload("view/animation_names.gd")
const Look := preload("look.gd")
const Placement := preload("view/placement.gd")
const Reel := preload("view/reel.gd")
const Search := preload("view/search.gd")
const Squash := preload("view/squash.gd")

## An [AnimatedSprite2D] or a [Sprite2D]. With none, it finds the character's.
@export var sprite: Node2D
## With none, it plays an [AnimatedSprite2D] itself, and for a [Sprite2D] it finds the character's.
@export var animation_player: AnimationPlayer
## With none, it is the one that this node is under.
@export var character: CoyoteCharacter

@export_group("Animation")
## Turn it off to play animations yourself, as with an [AnimationTree].
@export var animates := true
## From a pose to the name of its animation, where that is not a common one: [code]{"run": "scamper"}[/code].
@export var animations := {}
## Whether an animation that the game plays is left alone until it ends. One that loops is left until the pose changes.
@export var lets_others_finish := true

@export_group("Shape")
@export var flips := true
## Mirrors the sprite by its scale, and not by flip_h, so that its children turn with it, such as a gun.
@export var flips_children := false
@export var art_faces_left := false
## How much it squashes and stretches. 1 is as in the playground, and 0 keeps pixel art on its grid.
@export_range(0, 2, 0.05) var squash := 1.0

# What the parts below were made for.
var _parts: Array[Node] = []
var _reel: Reel
var _names: AnimationNames
var _placement: Placement
var _squash: Squash

var _pose := &""
# What it last played for a pose.
var _played := &""
# What the game has played in its place, and in which pose.
var _other := &""
var _other_pose := &""
# How far a play_once has got, or less than 0.
var _once_progress := -1.0
var _is_paused := false
var _has_jumped := false
var _last_feet := Vector2.INF


func _init() -> void:
	# After the character, wherever it is in the tree.
	process_physics_priority = 1


func _ready() -> void:
	if character == null:
		character = Search.character_for(self)
	if character == null:
		push_warning("%s has no CoyoteCharacter. Put it under one, or set its Character." % get_path())
		return
	if sprite == null:
		sprite = _find_sprite()
	if not (sprite is Sprite2D or sprite is AnimatedSprite2D):
		push_warning("%s cannot tell which Sprite2D or AnimatedSprite2D to drive. Set its Sprite." % get_path())
		return
	if animation_player == null and sprite is Sprite2D:
		animation_player = _likeliest(_under_character("AnimationPlayer"))
	for child in character.get_children():
		if child is Look and child != sprite:
			(child as Look).hide()


func _exit_tree() -> void:
	_let_go()


func _physics_process(delta: float) -> void:
	if not _take_hold():
		return
	var feet := _feet()
	if animates:
		_animate(feet.distance_to(_last_feet) > 0.01)
	_last_feet = feet
	_has_jumped = false

	_squash.advance(delta)
	var factors := _squash.factors(squash)
	# With no animation for it, nothing else would show a crouch.
	if character.state.lowered > 0 and animates and _names.find(character.pose, animations) == &"":
		factors.y *= character.size.y / (character.size.y + character.state.lowered)
	var side := character.facing * (-1 if art_faces_left else 1) if flips else 0
	# Meanwhile the game may spin or shrink the character, which the box knows nothing of.
	if not character.is_suspended and not character.is_dead:
		_placement.stand_on(feet)
	if flips_children and side != 0:
		factors.x *= side
		side = 0
	_placement.show(side, factors, animation_player != null)


## Plays an animation through once, even one that loops, and then goes back to the pose's. It returns false, and does
## nothing, if there is no such animation.
func play_once(animation: StringName) -> bool:
	if not _take_hold():
		return false
	_read_names()
	var found := _names.find(animation, animations)
	if found == &"":
		return false
	_reel.play(found)
	_other = found
	_other_pose = character.pose
	_once_progress = 0.0
	_is_paused = false
	return true


## The animation that it plays for [param pose]. It is empty if there is none, not even of a near pose.
func animation_for(pose: StringName) -> StringName:
	if not _take_hold():
		return &""
	_read_names()
	var found := _names.nearest(pose, animations)
	if found != &"" or pose in AnimationNames.COMMON:
		return found
	# A game's own move, which has no animation, looks like what the character is doing.
	var doing := &"idle" if character.velocity.x == 0 else &"run"
	if not character.state.grounded and not character.is_suspended:
		doing = &"jump" if character.velocity.y < 0 else &"fall"
	return _names.nearest(doing, animations)


# Returns whether there is something to drive. The game may change or free any of the nodes at any time.
func _take_hold() -> bool:
	if not is_instance_valid(character) or not is_instance_valid(sprite) or not character.is_inside_tree():
		return false
	if not is_instance_valid(animation_player):
		animation_player = null
	var parts: Array[Node] = [character, sprite, animation_player]
	if parts == _parts:
		return true
	if not (sprite is Sprite2D or sprite is AnimatedSprite2D):
		return false
	_let_go()
	_parts = parts
	_reel = Reel.new(parts[2] if animation_player != null else parts[1])
	_names = AnimationNames.new(_reel.names())
	_placement = Placement.new(sprite)
	_placement.stand_on(_feet())
	_squash = Squash.new(character)
	if not character.jumped.is_connected(_note_jump):
		character.jumped.connect(_note_jump)
	return true


func _let_go() -> void:
	if _placement != null:
		_placement.restore()
	_placement = null
	_parts = []
	_played = &""
	_other = &""
	_pose = &""


func _feet() -> Vector2:
	var box := character.box()
	return Vector2(box.get_center().x, box.end.y)


func _note_jump(_kind: StringName) -> void:
	_has_jumped = true


# A game can change its SpriteFrames or add a library, as for another skin.
func _read_names() -> void:
	var names := _reel.names()
	if names != _names.names:
		_names = AnimationNames.new(names)


func _animate(is_moving: bool) -> void:
	if _leaves_other_alone():
		return
	var pose := character.pose
	var is_new := pose != _pose or _reel.current() != _played or _other != &""
	var is_stopped := not _reel.is_playing() and not _is_paused
	if is_new or is_stopped or _has_jumped or pose not in AnimationNames.COMMON:
		var wanted := animation_for(pose)
		var is_again := _has_jumped and pose == &"jump" and wanted == _names.find(pose, animations)
		if wanted == &"":
			_hold_still()
		# One that does not loop stays on its last frame.
		elif wanted != _reel.current() or is_again or (is_stopped and (_played == &"" or _reel.loops())):
			_reel.play(wanted)
			_is_paused = false
		_played = _reel.current()
	_pose = pose
	_other = &""

	var waits := pose in [&"ladder", &"climb"] and not is_moving and _reel.current() != &""
	if waits and _reel.is_playing():
		_reel.pause()
		_is_paused = true
	elif _is_paused and not waits and animation_for(pose) != &"":
		_reel.resume()
		_is_paused = false


# With not even an idle, it stands on the first frame of its run.
func _hold_still() -> void:
	var run := _names.find(&"run", animations)
	if run != &"":
		_reel.play(run)
		_reel.pause()
		_is_paused = true


func _leaves_other_alone() -> bool:
	var current := _reel.current()
	if _once_progress >= 0:
		if current == _other and _reel.is_playing() and _reel.progress() >= _once_progress:
			_once_progress = _reel.progress()
			return true
		_once_progress = -1.0
		if current == _other and _reel.is_playing():
			return false
	if not lets_others_finish or (current == _played and _other != current):
		return false
	if not _reel.is_playing():
		# The end of a death stays up until the character is back.
		return current == _other and (character.is_dead or character.is_suspended)
	# What plays as the scene starts is no request to go on with it, unless it has an end.
	if _pose == &"" and _reel.loops():
		return false
	if current != _other:
		_other = current
		_other_pose = character.pose
		_is_paused = false
	return not _reel.loops() or character.pose == _other_pose


func _find_sprite() -> Node2D:
	var animated := _under_character("AnimatedSprite2D")
	var still := _under_character("Sprite2D")
	# A character that is a Sprite2D may have an animated puff of dust.
	var is_keyed := not still.is_empty() and _under_character("AnimationPlayer").any(_poses_in)
	var found := still if animated.is_empty() or (is_keyed and not animated.any(_poses_in)) else animated
	var shown := found.filter(func(node: Node2D) -> bool: return node.visible)
	return _likeliest(found if shown.is_empty() else shown)


func _under_character(kind: String) -> Array:
	return character.find_children("*", kind, true, false).filter(func(node: Node) -> bool: return not node is Look)


# The only one, or the one with the most poses, or the one that is nearest to the character in the tree. It is null if
# that leaves two.
func _likeliest(nodes: Array) -> Node:
	var best: Node = null
	var best_score := -INF
	for node: Node in nodes:
		var score := 1000.0 * _poses_in(node) - character.get_path_to(node).get_name_count()
		if score >= best_score:
			best = node if score > best_score else null
			best_score = score
	return best


static func _poses_in(node: Node) -> int:
	return AnimationNames.new(Reel.new(node).names()).count_poses()
