extends RefCounted
## Plays one character's physics frames: takes up what scripts have done to its node, ticks, and shows the result.
##
## This is apart from the character so that a game's script, which extends that, overrides none of it by chance.

const ActionReader := preload("../action_reader.gd")
const Encounters := preload("encounters.gd")
const Home := preload("home.gd")
const OwnMoves := preload("own_moves.gd")
const Placement := preload("../physics/placement.gd")
const Zones := preload("zones.gd")

## In tiles/s. A script that adds less than this to the velocity sideways blows the character along, and does not push it.
const MOST_BREEZE := 2.0

## Its rules are those of the last tick, with the zones on top.
var body := CoyotePhysicsBody.new()
var placement: Placement
var encounters: Encounters
var own_moves: OwnMoves
var home := Home.new()
var state := CoyoteState.new()
## Each [CoyoteModifier] by its name, in the order that they were added.
var modifiers := {}
## It is empty unless the character is suspended.
var suspended_pose := &""
## Of the last fall.
var fall_speed := 0.0

var _character: CoyoteCharacter
var _announce: Callable
var _reader := ActionReader.new()
# With no zones.
var _plain_rules: CoyoteRules
# As they were when the rules were made.
var _abilities_on := []
var _abilities_off := []
var _has_begun := false
var _ticks_owed := 0.0
# What a script has added to the velocity sideways since the last tick, a little at a time.
var _breeze := 0.0


## [param announce] is given the bits of whatever happens.
func _init(character: CoyoteCharacter, announce: Callable) -> void:
	_character = character
	_announce = announce
	placement = Placement.new(character, body)
	encounters = Encounters.new(character)
	own_moves = OwnMoves.new(character, take_changes)
	character.set_physics_process(true)
	retune()


func arrive() -> void:
	home.is_arriving = true
	retune()
	take_changes()
	# A tile map makes its colliders at the end of the frame.
	_begin.call_deferred()


func leave() -> void:
	_has_begun = false
	own_moves.stop()
	# It keeps their time, so they would stay away for good.
	encounters.bring_things_back()


func retune() -> void:
	var tuning := _character.tuning if _character.tuning != null else CoyoteTuning.new()
	var on := _character.with_abilities
	var off := _character.without_abilities
	_abilities_on = on.duplicate()
	_abilities_off = off.duplicate()
	_plain_rules = CoyoteRules.from(tuning, on, off, modifiers.values())
	body.rules = CoyoteRules.from(tuning, on, off, modifiers.values())
	if _character.platform_on_leave == CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING:
		body.rules.platform_carry = 0.0
		body.rules.platform_lift = 0.0
	if _character.is_inside_tree():
		placement.fit(_character.sized_by_tuning, not home.is_new)
		if _character.sets_physics_rate:
			Engine.physics_ticks_per_second = body.rules.tick_rate


func advance(seconds: float) -> void:
	# When time stands still, it is as in a pause.
	if seconds == 0 or not _goes_on():
		return
	var input := _character.input
	if _character.with_abilities != _abilities_on or _character.without_abilities != _abilities_off:
		retune()
	if _character.reads_actions:
		_reader.read(_character.controls, input)
	take_changes()
	_catch_up(seconds, input)

	# In slow motion, or at another physics rate, a frame has no tick or several. Rounding must not cost it one.
	_ticks_owed = snappedf(_ticks_owed + seconds * body.rules.tick_rate, 1.0 / 4096)
	while _ticks_owed > 0 and _goes_on():
		_ticks_owed -= 1
		_tick(_character.input)
		take_changes()
	_ticks_owed = minf(_ticks_owed, 0.0)
	if _has_begun and suspended_pose == &"":
		placement.tell_godot_of_contacts(input, state, seconds)
		# The last tick may end after this frame does. Only its share so far is drawn.
		if _ticks_owed < 0 and not _character.is_dead:
			placement.show_earlier(-_ticks_owed)


## Takes up the position and the velocity that a script has given the node.
func take_changes() -> void:
	if suspended_pose != &"" or not _character.moves_itself or not _character.is_inside_tree():
		return
	if _character.global_position != placement.shown_position:
		if own_moves.running == null:
			_follow_with_home()
		placement.take_position()
	var velocity := _character.velocity
	if velocity == placement.shown_velocity:
		return
	var added := velocity - placement.shown_velocity
	placement.shown_velocity = velocity
	if own_moves.is_calling:
		CoyoteMotor.take_over(body.rules, velocity.x, -velocity.y, state)
	elif absf(added.x) < MOST_BREEZE * body.rules.tile_size:
		_blow(added.x)
		push(Vector2(0, added.y))
	else:
		push(added)


func push(speed: Vector2) -> void:
	if speed == Vector2.ZERO:
		return
	if not own_moves.is_calling:
		own_moves.stop()
	CoyoteMotor.push(_plain_rules, speed.x, -speed.y, state)
	placement.show_velocity(state)


func resume() -> void:
	suspended_pose = &""
	var stands := state.grounded and not placement.was_moved()
	if _character.reads_actions and _character.controls != null:
		_reader.read(_character.controls, _character.input)
		state.jump_held = Input.is_action_pressed(_character.controls.jump)
	_character.input.drop_presses()
	_follow_with_home()
	rest_at(_character.global_position, state.facing)
	state.grounded = stands


func rest_at(place: Vector2, side: int) -> void:
	var jump_held := state.jump_held
	state = CoyoteState.new()
	state.jump_held = jump_held
	state.facing = side
	_breeze = 0.0
	_character.global_position = place
	placement.take_position()
	show()


func forget_progress() -> void:
	body.checkpoint = null
	body.has_finished = false


func show() -> void:
	placement.show(state)
	show_pose()


func show_pose() -> void:
	var move := own_moves.running
	var now := suspended_pose
	if _character.is_dead:
		now = CoyoteState.POSE_NAMES[CoyoteState.Pose.DEAD]
	elif now == &"":
		now = move.pose if move != null and move.pose != &"" else CoyoteState.POSE_NAMES[state.pose()]
	if now != _character.pose:
		_character.pose = now
		_character.pose_changed.emit(now)


func _begin() -> void:
	_has_begun = is_instance_valid(_character) and _character.is_inside_tree()


# Whatever listens to a signal may have ended that.
func _goes_on() -> bool:
	return _has_begun and not _character.is_dead and suspended_pose == &""


# With what the world's last step did to it.
func _catch_up(seconds: float, input: CoyoteInput) -> void:
	placement.look(_character.trigger_mask)
	body.lowest = -_character.fall_limit if _character.dies_of_falling else -INF
	var caused := body.catch_up(seconds, input, state)
	if caused & CoyoteEvent.SPRUNG:
		CoyoteMotor.bounce(body.rules, body.rules.spring_speed, state)
	# Otherwise no script looks at it before the tick shows it.
	if caused != 0 or _ticks_owed < 0 or own_moves.has_any():
		placement.show(state)
	if caused != 0:
		_announce.call(caused)
		take_changes()
		body.near.forget()


func _tick(input: CoyoteInput) -> void:
	if own_moves.has_any():
		own_moves.step(input, body.rules.dt)
		body.near.forget()
		if not _goes_on():
			return
	home.is_new = false
	home.is_arriving = false
	if not state.grounded:
		fall_speed = maxf(-state.vy, 0.0)
	var former_zones := _character.zones
	_play(input)
	input.drop_presses()
	var events := state.events
	if home.is_on_trial and state.grounded:
		home.settle()
	show()
	if _character.zones != former_zones:
		_announce_zones(former_zones)
	encounters.announce()
	if events != 0:
		_announce.call(events)
	_character.ticked.emit(events)


# The rules where it is, the motor, and then the things that it passed.
func _play(input: CoyoteInput) -> void:
	var rules := body.rules
	var from := body.box_of(state)
	if not body.near.is_known:
		body.near.survey(body.space, rules, from, state)
	rules.clear_modifiers()
	if not (body.near.things.is_empty() and _character.zones.is_empty()):
		_character.zones = Zones.acting_on(body.near.things, body.space, from, state.facing)
		Zones.apply(_character.zones, body.space, from, state.facing, rules)
	rules.flow_x += _breeze
	_breeze = 0.0
	var move := own_moves.running
	if move == null:
		CoyoteMotor.tick(rules, body, input, state)
	else:
		CoyoteMotor.drive(rules, body, input, state, state.vx, state.vy, move.falls, move.crouches)
	var to := body.box_of(state)
	if state.events & CoyoteEvent.DIED == 0:
		encounters.meet(body, from, to, state)
	body.near.forget()
	placement.last_step = Vector2(to.left - from.left, from.bottom - to.bottom)


func _follow_with_home() -> void:
	home.follow(placement.shown_position, _character.global_position, body.rules.tile_size)
	# It has gone on to another level.
	if home.is_on_trial and (home.is_arriving or body.has_finished):
		forget_progress()


# Steering would take a small addition straight back, so it also carries the next tick along. Braking would too, so that
# is off, up to the top speed.
func _blow(speed: float) -> void:
	state.vx += speed
	if _character.input.x != 0:
		_breeze += speed
	elif speed * state.vx > 0 and absf(state.vx) < body.rules.top_speed:
		state.knockback_ticks_left = maxi(state.knockback_ticks_left, 2)


func _announce_zones(former: Array[CoyoteZone]) -> void:
	var zones := _character.zones
	for index in former.size():
		if is_instance_valid(former[index]) and former[index] not in zones:
			former[index].exited.emit(_character)
	for zone in zones:
		if zone not in former:
			zone.entered.emit(_character)
