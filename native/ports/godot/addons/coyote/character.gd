class_name CoyoteCharacter
extends CharacterBody2D
## A platformer character with the feel of a [CoyoteTuning]. It moves itself, in every physics frame.
##
## It moves as the upright box around its collision shapes. Set [member Node2D.global_position] to move it, and
## [member CharacterBody2D.velocity] or [method push] to throw it. It needs Godot 4.3 or later.

## [param kind] is one of ground, coyote, wall, air, climb and ladder. A jump off a ledge is a climb.
signal jumped(kind: StringName)
## [param speed] is that of the fall, in px/s.
signal landed(speed: float)
signal dashed
## Through a plank, or the top of a ladder.
signal dropped
## Was shifted onto a ledge or past a corner.
signal nudged
signal sprung
## Or a ledge.
signal grabbed_wall
signal took_ladder
signal hopped_over
## Ran out of stamina.
signal tired
signal crouched
## A stroke, or a jump out of water.
signal swam
## A coin. See [member coins].
signal collected
signal refilled
## Came down on an enemy.
signal stomped
## A ground pound has landed.
signal pounded
## A block that it wore has given way.
signal crumbled
signal checkpoint_reached(checkpoint: CoyoteTrigger)
signal finished
signal died
signal respawned
## See [member pose].
signal pose_changed(pose: StringName)
## After every tick, with all that happened in it as bits of [CoyoteEvent].
signal ticked(events: int)

const ActionReader := preload("action_reader.gd")
const Encounters := preload("world/encounters.gd")
const Home := preload("world/home.gd")
const OwnMoves := preload("world/own_moves.gd")
const Placement := preload("physics/placement.gd")
const TuningWatcher := preload("tuning_watcher.gd")
const Zones := preload("world/zones.gd")

## In tiles/s. A script that adds less than this to the velocity sideways blows the character along, and does not push it.
const MOST_BREEZE := 2.0
const JUMP_KINDS := {
	CoyoteEvent.GROUND_JUMP: &"ground",
	CoyoteEvent.COYOTE_JUMP: &"coyote",
	CoyoteEvent.WALL_JUMP: &"wall",
	CoyoteEvent.AIR_JUMP: &"air",
	CoyoteEvent.CLIMB_JUMP: &"climb",
	CoyoteEvent.LADDER_JUMP: &"ladder",
}

## How it moves. With none, it has the playground's default preset at 16 pixels to a tile.
@export var tuning: CoyoteTuning:
	set(value):
		if tuning != null:
			tuning.changed.disconnect(_retune)
		tuning = value
		TuningWatcher.watch(tuning)
		if tuning != null:
			tuning.changed.connect(_retune)
		_retune()
## Abilities that are off, whatever the tuning says.
@export var without_abilities: Array[CoyoteTuning.Ability] = []:
	set(value):
		without_abilities = value
		_retune()
## Abilities that are on, whatever the tuning says.
@export var with_abilities: Array[CoyoteTuning.Ability] = []:
	set(value):
		with_abilities = value
		_retune()
@export var starts_facing_left := false
## Makes its first CollisionShape2D a rectangle of the tuning's size. It is turned on for a character that has no shape.
@export var sized_by_tuning := false:
	set(value):
		sized_by_tuning = value
		_retune()
## Sets the game's physics rate to the tuning's. Without this the feel is the same, and it is drawn between its ticks.
@export var sets_physics_rate := false

@export_group("Input")
## When off, a script drives the character through [member input]. Turning it off lets go of what was held.
@export var reads_actions := true:
	set(value):
		if reads_actions and not value:
			input = CoyoteInput.new()
			input.jump_up = state.jump_held
		reads_actions = value
## The names of the actions. With none, they are move_left, move_right, move_up, move_down, jump, dash, run and grab.
@export var controls: CoyoteControls

@export_group("Death")
## When off, a dead character waits for [method respawn].
@export var respawns := true
## Whether falling past [member fall_limit] kills.
@export var dies_of_falling := false
## The y, in the world, that the whole box must be below.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var fall_limit := 1000.0
## The layers on which it looks for a [CoyoteTrigger] or a [CoyoteThing].
@export_flags_2d_physics var trigger_mask := 0xFFFFFFFF

## What the next tick is given. The tick clears its presses.
var input := CoyoteInput.new()
## All that the motor knows. Its speeds have y up.
var state := CoyoteState.new()
## Where it respawns until it reaches a checkpoint. Until you set this, it is where the game last put the character.
var home: Vector2:
	get:
		return _home.place
	set(value):
		_home.place = value
		_home.is_chosen = true
var is_dead := false
var is_suspended: bool:
	get:
		return _suspended_pose != &""
## The [CoyoteMove] that is running, or null.
var own_move: CoyoteMove:
	get:
		return _own_moves.running
## The tuning as it acted on the last tick, with its abilities, modifiers and zones on top. It is for reading.
var rules: CoyoteRules:
	get:
		return _body.rules
## The animation to play: idle, run, jump, fall, wall, dash, climb, ladder, crouch, ledge, glide, pound or swim. It is
## dead while it waits to respawn, and a [CoyoteMove] or [method suspend] can name another.
var pose := &"idle"
## How many it has collected. It keeps them through a death.
var coins := 0
## Those that acted on the last tick, in their order.
var zones: Array[CoyoteZone] = []
var on_ledge: bool:
	get:
		return state.mode == CoyoteState.Mode.LEDGE
var gliding: bool:
	get:
		return state.glide_active
var pounding: bool:
	get:
		return state.mode == CoyoteState.Mode.POUND
var swimming: bool:
	get:
		return state.swim_active
## 1 for right and -1 for left.
var facing: int:
	get:
		return state.facing
	set(value):
		state.facing = -1 if value < 0 else 1 if value > 0 else state.facing
var air_jumps_left: int:
	get:
		return maxi(_body.rules.air_jumps - state.air_jumps_used, 0)
var dashes_left: int:
	get:
		return maxi(_body.rules.dashes - state.dashes_used, 0)
## The share that is left, from 0 to 1.
var stamina: float:
	get:
		return CoyoteMotor.Climb.stamina_left(_body.rules, state)
## The size of the box as it is now, in the world's pixels.
var size: Vector2:
	get:
		return Vector2(2 * _body.rules.half_width, 2 * _body.rules.half_height - state.lowered)

var _plain_signals := {
	CoyoteEvent.DASHED: dashed,
	CoyoteEvent.DROPPED: dropped,
	CoyoteEvent.LEDGE_NUDGE | CoyoteEvent.CORNER_NUDGE: nudged,
	CoyoteEvent.SPRUNG: sprung,
	CoyoteEvent.GRABBED_WALL: grabbed_wall,
	CoyoteEvent.TOOK_LADDER: took_ladder,
	CoyoteEvent.HOPPED_OVER: hopped_over,
	CoyoteEvent.TIRED: tired,
	CoyoteEvent.CROUCHED: crouched,
	CoyoteEvent.SWAM: swam,
	CoyoteEvent.COLLECTED: collected,
	CoyoteEvent.REFILLED: refilled,
	CoyoteEvent.STOMPED: stomped,
	CoyoteEvent.POUNDED: pounded,
	CoyoteEvent.CRUMBLED: crumbled,
	CoyoteEvent.FINISHED: finished,
	CoyoteEvent.DIED: died,
}
# Its rules are those of the last tick, with the zones on top.
var _body := CoyotePhysicsBody.new()
var _plain_rules: CoyoteRules
var _placement := Placement.new(self, _body)
var _encounters := Encounters.new(self)
var _own_moves := OwnMoves.new(self, _take_changes)
var _reader := ActionReader.new()
var _home := Home.new()
# By name, in the order that they were added.
var _modifiers := {}
# As they were when the rules were made.
var _abilities_on := []
var _abilities_off := []
var _suspended_pose := &""
var _has_begun := false
var _ticks_owed := 0.0
var _fall_speed := 0.0
# What a script has added to the velocity sideways since the last tick, a little at a time.
var _breeze := 0.0


func _init() -> void:
	_retune()
	set_physics_process(true)


# Unlike _ready and _physics_process, this still runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PHYSICS_PROCESS:
			if _has_begun and not is_dead and _suspended_pose == &"":
				_advance(get_physics_process_delta_time())
		NOTIFICATION_ENTER_TREE:
			_arrive()
		NOTIFICATION_READY:
			_set_up()
		NOTIFICATION_EXIT_TREE:
			_has_begun = false
			_own_moves.stop()
			# It keeps their time, so they would stay away for good.
			_encounters.bring_things_back()


## The box as it is now, in the world.
func box() -> Rect2:
	return Rect2(global_position + _placement.to_feet - Vector2(size.x / 2, size.y), size)


## A body that [method CoyoteMotor.tick] can run ahead with a copy of [member state], and leave the game as it is.
func body_copy() -> CoyoteBody:
	return _body.copy()


## Adds to the speed, in px/s with y down. It ends a dash, a climb or a move of your own.
func push(speed: Vector2) -> void:
	if is_suspended or speed == Vector2.ZERO:
		return
	_take_changes()
	if not _own_moves.is_calling:
		_own_moves.stop()
	CoyoteMotor.push(_plain_rules, speed.x, -speed.y, state)
	_placement.show_velocity(state)


## Throws it at [param speed], whatever speed it had, and takes away steering and braking for [param seconds].
func knock_back(speed: Vector2, seconds := 0.25) -> void:
	if not is_suspended:
		end_move()
		push(speed - velocity)
		state.knockback_ticks_left = _body.rules.ticks_in(seconds) + 1


## Throws it up at [param speed] px/s as a spring does, and gives back its air jumps and dashes.
func bounce(speed: float) -> void:
	if not is_suspended:
		end_move()
		CoyoteMotor.bounce(_body.rules, speed, state)
		_placement.show_velocity(state)


## Bounces in the next tick, as off a [CoyoteEnemy]: as high as a jump, if jump is held.
func stomp() -> void:
	if not is_suspended:
		end_move()
		state.stomp_is_due = true


func die() -> void:
	if not is_dead:
		_take_changes()
		_announce(CoyoteEvent.DIED)


## Puts it, at rest, at its checkpoint or at [member home]. The blocks, refills and enemies that it sent away come back.
func respawn() -> void:
	end_move()
	var place := _home.place_from(global_position, _body.rules.tile_size)
	if is_instance_valid(_body.checkpoint) and _body.checkpoint.is_inside_tree():
		var bounds := _body.checkpoint.bounds()
		place = Vector2(bounds.get_center().x, bounds.end.y) - _placement.to_feet
	is_dead = false
	_suspended_pose = &""
	_rest_at(place, -1 if starts_facing_left else 1)
	reset_physics_interpolation()
	_encounters.bring_things_back()
	_encounters.announce()
	respawned.emit()


## Forgets its checkpoint and that it has finished, puts its coins back, and respawns.
func restart() -> void:
	coins = 0
	_encounters.bring_coins_back()
	_forget_progress()
	respawn()


## Stops it until [method resume], for a cutscene or a pipe. Meanwhile you can move it anywhere, and it meets nothing.
func suspend(still_pose := &"idle") -> void:
	_take_changes()
	_suspended_pose = still_pose if still_pose != &"" else &"idle"
	_own_moves.stop()
	CoyoteMotor.take_over(_body.rules, 0.0, 0.0, state)
	_placement.show_velocity(state)
	_show_pose()


## Goes on at rest from where it is now. What was pressed meanwhile is dropped.
func resume() -> void:
	if not is_suspended:
		return
	_suspended_pose = &""
	var stands := state.grounded and not _placement.was_moved()
	if reads_actions and controls != null:
		_reader.read(controls, input)
		state.jump_held = Input.is_action_pressed(controls.jump)
	input.drop_presses()
	_home.follow(_placement.shown_position, global_position, _body.rules.tile_size)
	_rest_at(global_position, state.facing)
	state.grounded = stands


## From now on, [param move] is asked before each tick whether it starts.
func add_move(move: CoyoteMove) -> void:
	if move not in _own_moves.known:
		_own_moves.known.append(move)


func remove_move(move: CoyoteMove) -> void:
	_own_moves.known.erase(move)
	if move == own_move:
		end_move()


## Begins [param move] now, in place of any other. It need not have been added.
func start_move(move: CoyoteMove) -> void:
	_take_changes()
	_own_moves.start(move)
	_show_pose()


func end_move() -> void:
	_take_changes()
	_own_moves.stop()


## Lays [param changes] and a [param flow] on this character's tuning, as a [CoyoteModifier] does, in place of any of that
## name. They last until they are removed. A change that is not understood is an error, and nothing is added.
func add_modifier(modifier_name: StringName, changes: PackedStringArray, flow := Vector2.ZERO) -> void:
	var modifier := CoyoteModifier.new()
	modifier.changes = changes
	modifier.flow = flow
	if modifier.is_understood():
		_modifiers[modifier_name] = modifier
		_retune()


func remove_modifier(modifier_name: StringName) -> void:
	if _modifiers.erase(modifier_name):
		_retune()


func has_modifier(modifier_name: StringName) -> bool:
	return modifier_name in _modifiers


func _arrive() -> void:
	_home.is_arriving = true
	_retune()
	_take_changes()
	# A tile map makes its colliders at the end of the frame.
	set_deferred(&"_has_begun", true)


func _set_up() -> void:
	if controls == null:
		controls = CoyoteControls.new()
	if get_shape_owners().is_empty():
		sized_by_tuning = true
	elif not sized_by_tuning:
		_placement.describe()
	# The body rides platforms by itself.
	platform_floor_layers = 0
	state.facing = -1 if starts_facing_left else state.facing
	_retune()
	_take_changes()
	_show()


func _retune() -> void:
	var source := tuning if tuning != null else CoyoteTuning.new()
	_abilities_on = with_abilities.duplicate()
	_abilities_off = without_abilities.duplicate()
	_plain_rules = CoyoteRules.from(source, with_abilities, without_abilities, _modifiers.values())
	_body.rules = CoyoteRules.from(source, with_abilities, without_abilities, _modifiers.values())
	if is_inside_tree():
		_placement.fit(sized_by_tuning, not _home.is_new)
		if sets_physics_rate:
			Engine.physics_ticks_per_second = _body.rules.tick_rate


func _forget_progress() -> void:
	_body.checkpoint = null
	_body.has_finished = false


func _rest_at(place: Vector2, side: int) -> void:
	var jump_held := state.jump_held
	state = CoyoteState.new()
	state.jump_held = jump_held
	state.facing = side
	_breeze = 0.0
	global_position = place
	_placement.take_position()
	_show()


func _advance(seconds: float) -> void:
	# Time stands still, as in a pause.
	if seconds == 0:
		return
	if with_abilities != _abilities_on or without_abilities != _abilities_off:
		_retune()
	if reads_actions:
		_reader.read(controls, input)
	_take_changes()
	_placement.look(trigger_mask)
	_body.lowest = -fall_limit if dies_of_falling else -INF
	var caused := _body.catch_up(seconds, input, state)
	if caused & CoyoteEvent.SPRUNG:
		CoyoteMotor.bounce(_body.rules, _body.rules.spring_speed, state)
	# A move or a signal must find it where it is.
	if caused != 0 or _ticks_owed < 0 or _own_moves.running != null or not _own_moves.known.is_empty():
		_placement.show(state)
	if caused != 0:
		_announce(caused)
		_body.near.forget()

	# In slow motion, or at another physics rate, a frame has no tick or several. Rounding must not cost it one.
	_ticks_owed = snappedf(_ticks_owed + seconds * _body.rules.tick_rate, 1.0 / 4096)
	while _ticks_owed > 0 and _goes_on():
		_ticks_owed -= 1
		_tick()
	if _has_begun and _suspended_pose == &"":
		_take_changes()
		_placement.tell_godot_of_contacts(input, state, seconds)
		# The last tick may end after this frame does. Only its share so far is drawn.
		if _ticks_owed < 0 and not is_dead:
			_placement.show_earlier(-_ticks_owed)


# Whatever listens to a signal may have ended that.
func _goes_on() -> bool:
	return _has_begun and not is_dead and _suspended_pose == &""


func _tick() -> void:
	_take_changes()
	if _own_moves.running != null or not _own_moves.known.is_empty():
		_own_moves.step(input, _body.rules.dt)
		_body.near.forget()
		if not _goes_on():
			return
	_home.is_new = false
	_home.is_arriving = false
	if not state.grounded:
		_fall_speed = maxf(-state.vy, 0.0)
	var former_zones := zones
	_play()
	input.drop_presses()
	var events := state.events
	if _home.is_on_trial and state.grounded:
		_home.settle()
	_show()
	if zones != former_zones:
		_announce_zones(former_zones)
	_encounters.announce()
	if events != 0:
		_announce(events)
	ticked.emit(events)


# The rules where it is, the motor, and then the things that it passed.
func _play() -> void:
	var now := _body.rules
	var from := _body.box_of(state)
	_body.look_around(state)
	now.clear_modifiers()
	if not (zones.is_empty() and _body.near.things.is_empty()):
		zones = Zones.acting_on(_body.near.things, _body.space, from, state.facing)
		Zones.apply(zones, _body.space, from, state.facing, now)
	now.flow_x += _breeze
	_breeze = 0.0
	var move := _own_moves.running
	if move == null:
		CoyoteMotor.tick(now, _body, input, state)
	else:
		CoyoteMotor.drive(now, _body, input, state, state.vx, state.vy, move.falls, move.crouches)
	var to := _body.box_of(state)
	if state.events & CoyoteEvent.DIED == 0:
		_encounters.meet(_body, from, to, state)
	_body.near.forget()
	_placement.last_step = Vector2(to.left - from.left, from.bottom - to.bottom)


# Takes up the position and the velocity that a script has given the node.
func _take_changes() -> void:
	if _suspended_pose != &"" or not is_inside_tree():
		return
	if global_position != _placement.shown_position:
		if _own_moves.running == null:
			_home.follow(_placement.shown_position, global_position, _body.rules.tile_size)
		# It has gone on to another level.
		if _home.is_on_trial and (_home.is_arriving or _body.has_finished):
			_forget_progress()
		_placement.take_position()
	if velocity == _placement.shown_velocity:
		return
	var added := velocity - _placement.shown_velocity
	_placement.shown_velocity = velocity
	if _own_moves.is_calling:
		CoyoteMotor.take_over(_body.rules, velocity.x, -velocity.y, state)
	elif absf(added.x) < MOST_BREEZE * _body.rules.tile_size:
		_blow(added.x)
		push(Vector2(0, added.y))
	else:
		push(added)


# Steering would take a small addition straight back, so it also carries the next tick along. Braking would too, so that
# is off, up to the top speed.
func _blow(speed: float) -> void:
	state.vx += speed
	if input.x != 0:
		_breeze += speed
	elif speed * state.vx > 0 and absf(state.vx) < _body.rules.top_speed:
		state.knockback_ticks_left = maxi(state.knockback_ticks_left, 2)


func _show() -> void:
	_placement.show(state)
	_show_pose()


func _show_pose() -> void:
	var move := _own_moves.running
	var now := _suspended_pose
	if is_dead:
		now = CoyoteState.POSE_NAMES[CoyoteState.Pose.DEAD]
	elif now == &"":
		now = move.pose if move != null and move.pose != &"" else CoyoteState.POSE_NAMES[state.pose()]
	if now != pose:
		pose = now
		pose_changed.emit(pose)


func _announce_zones(former: Array[CoyoteZone]) -> void:
	for index in former.size():
		if is_instance_valid(former[index]) and former[index] not in zones:
			former[index].exited.emit(self)
	for zone in zones:
		if zone not in former:
			zone.entered.emit(self)


func _announce(events: int) -> void:
	# A thing's signal may have killed it already.
	is_dead = is_dead or events & CoyoteEvent.DIED != 0
	if events & (CoyoteEvent.DIED | CoyoteEvent.SPRUNG | CoyoteEvent.STOMPED):
		end_move()
	if events & CoyoteEvent.LANDED:
		landed.emit(_fall_speed)
	for bit: int in JUMP_KINDS:
		if events & bit:
			jumped.emit(JUMP_KINDS[bit])
	if events & CoyoteEvent.CHECKPOINT:
		checkpoint_reached.emit(_body.checkpoint)
	for bits: int in _plain_signals:
		if events & bits:
			var announcement: Signal = _plain_signals[bits]
			announcement.emit()
	if is_dead and respawns:
		respawn()
	elif is_dead and is_inside_tree():
		state.vx = 0.0
		state.vy = 0.0
		_placement.show_velocity(state)
		_show_pose()
