extends RefCounted
## What one character does to the things that it meets, and they to it. They are met after the motor's tick.

const Absences := preload("absences.gd")
const Mode := CoyoteState.Mode

var _character: CoyoteCharacter
var _away := Absences.new()
var _coins: Array[CoyoteCoin] = []
# It has respawned, and has not been clear of every foe since.
var _is_shielded := false
var _last_frame := -1
# Of the tick that is being met.
var _rules: CoyoteRules
var _from: CoyoteBox
var _to: CoyoteBox


func _init(character: CoyoteCharacter) -> void:
	_character = character


## Meets what the box passed on its way, and adds what came of that to the state's events.
func meet(body: CoyotePhysicsBody, from: CoyoteBox, to: CoyoteBox, state: CoyoteState) -> void:
	_rules = body.rules
	_from = from
	_to = to
	if _away.count_down(_rules, to):
		state.events |= CoyoteEvent.CRUMBLED
	var things := body.things_passed(from, to)
	if things.is_empty():
		_wear_blocks(body, state)
		_is_shielded = false
		return
	var has_spent := state.air_jumps_used + state.dashes_used > 0
	var foes: Array[CoyoteFoe] = []
	for thing in things:
		if thing is CoyoteFoe:
			foes.append(thing)
		elif thing is CoyoteCoin:
			_collect(thing as CoyoteCoin, state)
		elif thing is CoyoteRefill and has_spent:
			_refill(thing as CoyoteRefill, state)
	_wear_blocks(body, state)
	_meet_foes(foes, state)


## The things' signals wait for this, as what is connected to them may do anything to the character.
func announce() -> void:
	var news := _away.news
	if news.is_empty():
		return
	_away.news = []
	for signal_emitter in news:
		if signal_emitter.is_valid():
			signal_emitter.call()


## As at a respawn. Coins stay collected.
func bring_things_back() -> void:
	_away.bring_all_back()
	_is_shielded = true


func bring_coins_back() -> void:
	for index in _coins.size():
		if is_instance_valid(_coins[index]):
			_coins[index].is_gone = false
	_coins.clear()


func _tell(thing: CoyoteThing, signal_name: StringName) -> void:
	_away.news.append(thing.emit_signal.bind(signal_name, _character))


# If the box overlaps "still" anywhere on its way, this is its place just before that. Otherwise it is null.
func _first_touch(dx: float, dy: float, still: CoyoteBox) -> CoyoteBox:
	var is_beside := _from.left + minf(dx, 0.0) >= still.right or _from.right + maxf(dx, 0.0) <= still.left
	if is_beside or _from.bottom + minf(dy, 0.0) >= still.top or _from.top + maxf(dy, 0.0) <= still.bottom:
		return null
	var parts := 1 + floori(8 * maxf(absf(dx), absf(dy)) / _rules.tile_size)
	var before := _from
	for part in range(1, parts + 1):
		var place := _from.moved(dx * part / parts, dy * part / parts)
		if place.overlaps(still):
			return before
		before = place
	return null


func _passes(thing: CoyoteThing) -> bool:
	return _first_touch(_to.left - _from.left, _to.bottom - _from.bottom, thing.box()) != null


func _collect(coin: CoyoteCoin, state: CoyoteState) -> void:
	if coin.is_gone or not _passes(coin):
		return
	coin.is_gone = true
	_coins.append(coin)
	_character.coins += 1
	state.events |= CoyoteEvent.COLLECTED
	_tell(coin, &"collected")


func _refill(refill: CoyoteRefill, state: CoyoteState) -> void:
	if refill.is_gone or not _passes(refill):
		return
	state.refill()
	_away.send_away(refill, _rules, _to)
	state.events |= CoyoteEvent.REFILLED
	_tell(refill, &"taken")


# One that is stood on or clung to begins to crumble, and a pound breaks it at once.
func _wear_blocks(body: CoyotePhysicsBody, state: CoyoteState) -> void:
	var clings := state.mode == Mode.CLIMB or state.mode == Mode.LEDGE
	if not clings and state.vy > 0:
		return
	var hits := body.space.overlaps(_to.moved(state.facing * _rules.tile_size / 8, 0)) if clings else body.underfoot
	for hit in hits:
		var collider: Object = hit.collider
		var block := collider as CoyoteCrumblingBlock
		if block == null or block.is_gone:
			continue
		if CoyoteMotor.Pound.is_plunging(state):
			_away.send_away(block, _rules, _to)
			state.events |= CoyoteEvent.CRUMBLED
		elif not block.is_cracked:
			_away.crack(block, _rules, _to)


# A near miss is in the player's favour: a foe is a little smaller than it looks, but for the top of an enemy.
func _meet_foes(foes: Array[CoyoteFoe], state: CoyoteState) -> void:
	# A frame may have several ticks, and a foe moves once in it.
	var have_moved := _last_frame != Engine.get_physics_frames()
	_last_frame = Engine.get_physics_frames()
	var killers: Array[CoyoteFoe] = []
	for foe in foes:
		var enemy := foe as CoyoteEnemy
		if enemy != null and enemy.is_gone:
			continue
		var step := foe.last_step if have_moved else Vector2.ZERO
		var was := foe.box().moved(-step.x, step.y)
		var dx := _to.left - _from.left - step.x
		var dy := _to.bottom - _from.bottom + step.y
		var margin := minf(minf(foe.size.x, foe.size.y), _rules.tile_size) / 8
		var deadly := CoyoteBox.new(
			was.left + margin, was.bottom + margin, was.right - margin, was.top - (1 if enemy == null else 3) * margin
		)
		var above := _first_touch(dx, dy, was) if enemy != null and dy < 0 else null
		if above != null and above.bottom >= deadly.top:
			_away.send_away(enemy, _rules, _to)
			state.stomp_is_due = true
			state.events |= CoyoteEvent.STOMPED
			_tell(enemy, &"stomped")
		elif _first_touch(dx, dy, deadly) != null:
			killers.append(foe)
	# Landing on one enemy is not punished by its neighbour.
	if state.events & CoyoteEvent.STOMPED:
		killers.assign(killers.filter(func(foe: CoyoteFoe) -> bool: return foe is not CoyoteEnemy))
	_is_shielded = _is_shielded and not killers.is_empty()
	if not killers.is_empty() and not _is_shielded:
		state.events |= CoyoteEvent.DIED
		_tell(killers[0], &"hit")
