extends RefCounted
## The playground's squash and stretch of a character.

## How quickly it wears off, for each second.
const RECOVERY := 13.0
const TAKE_OFF := 0.34
const HOLDING_ON: Array[StringName] = [&"wall", &"climb", &"ladder", &"ledge"]

var _character: CoyoteCharacter
# How much taller than at rest, as a share of the height.
var _stretch := 0.0
var _was_winding_up := false


func _init(character: CoyoteCharacter) -> void:
	_character = character
	character.landed.connect(_land)
	character.jumped.connect(_become.bind(TAKE_OFF).unbind(1))
	character.sprung.connect(_become.bind(TAKE_OFF))
	character.stomped.connect(_become.bind(TAKE_OFF))
	character.respawned.connect(_become.bind(-0.5))


## Call it in each physics frame, after the character has moved.
func advance(seconds: float) -> void:
	var state := _character.state
	var is_free := not _character.is_dead and not _character.is_suspended
	var winds_up := is_free and state.arc_wind_up != CoyoteState.WindUp.NONE
	if _character.pose == &"dash":
		_stretch = 0.3 if state.dash_x == 0 else -0.25
	if winds_up or _was_winding_up:
		_stretch = -0.3 if winds_up else TAKE_OFF
	if _character.pose == &"pound":
		_stretch = 0.3 if _character.velocity.y > 0 else -0.3
	_was_winding_up = winds_up

	var flies := is_free and not state.grounded and _character.pose not in HOLDING_ON
	var at_rest := minf(absf(_character.velocity.y) / _character.rules.tile_size / 200, 0.14) if flies else 0.0
	_stretch = lerpf(_stretch, at_rest, minf(seconds * RECOVERY, 1.0))
	# It only ever nears its rest, and a scale that is nearly 1 would blur pixel art.
	if absf(_stretch - at_rest) < 0.004:
		_stretch = at_rest


## What to multiply a width and a height by. An [param amount] of 1 is the playground's.
func factors(amount: float) -> Vector2:
	var tall := clampf(1 + _stretch * amount, 0.35, 2.0)
	return Vector2(1 + (1 / tall - 1) * 0.8, tall)


func _land(speed: float) -> void:
	_stretch = maxf(-speed / _character.rules.tile_size / 60, -0.42)


func _become(stretch: float) -> void:
	_stretch = stretch
