extends Node2D
## The example's clock, its counts of deaths and coins, and the key that respawns.

const REACHED := Color(1.5, 1.5, 1.5)

var _seconds := 0.0
var _deaths := 0
var _has_finished := false
var _checkpoint: CoyoteTrigger

@onready var _player: CoyoteCharacter = $Player
@onready var _coins: int = $Coins.get_child_count() if has_node(^"Coins") else 0
@onready var _status: Label = %Status
@onready var _banner: Label = %Banner
@onready var _debug: Label = %Debug


func _ready() -> void:
	_debug.visible = OS.is_debug_build()
	_player.died.connect(func() -> void: _deaths += 1)
	_player.finished.connect(func() -> void: _has_finished = true)
	_player.checkpoint_reached.connect(_light)


func _physics_process(delta: float) -> void:
	if Input.is_action_just_pressed(&"respawn"):
		_respawn()
	var has_begun := _seconds > 0 or _player.pose not in [&"idle", &"fall"]
	if has_begun and not _has_finished:
		_seconds += delta
	_status.text = "%.2f s" % _seconds + ("" if _deaths == 0 else "   Deaths: %d" % _deaths)
	if _coins > 0:
		_status.text += "\nCoins: %d / %d" % [_player.coins, _coins]
	_banner.visible = _has_finished


# After the goal, it starts the level again.
func _respawn() -> void:
	if not _has_finished:
		_player.respawn()
		return
	_has_finished = false
	_seconds = 0.0
	_deaths = 0
	_light(null)
	_player.restart()


func _light(checkpoint: CoyoteTrigger) -> void:
	if _checkpoint != null:
		_checkpoint.modulate = Color.WHITE
	_checkpoint = checkpoint
	if _checkpoint != null:
		_checkpoint.modulate = REACHED
