extends RefCounted
## Where a character respawns with no checkpoint: the place that the game chose, or else where it last put the character.

## In tiles. A shorter jump is a nudge, and no new place.
const LEAST_JUMP := 2.0

var place := Vector2.ZERO
var is_chosen := false
## It has had no tick yet.
var is_new := true
## It has had none since it last entered the tree.
var is_arriving := true
## Whether it has been put somewhere that is not its home yet. That may be over a pit.
var is_on_trial := false

var _tried := Vector2.ZERO


## The game has moved the character from [param from] to [param to].
func follow(from: Vector2, to: Vector2, tile_size: float) -> void:
	if is_chosen:
		return
	if is_new:
		place = to
	elif from.distance_to(to) > LEAST_JUMP * tile_size:
		_tried = to
		is_on_trial = true


## It has stood since it was put there.
func settle() -> void:
	if is_on_trial and not is_chosen:
		place = _tried
	is_on_trial = false


## Where it respawns from [param now].
func place_from(now: Vector2, tile_size: float) -> Vector2:
	is_on_trial = is_on_trial and now.distance_to(_tried) <= LEAST_JUMP * tile_size
	settle()
	return place
