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
@warning_ignore("unused_signal")
signal pose_changed(pose: StringName)
## After every tick, with all that happened in it as bits of [CoyoteEvent].
@warning_ignore("unused_signal")
signal ticked(events: int)

const Runner := preload("world/runner.gd")
const TuningWatcher := preload("tuning_watcher.gd")

const JUMP_KINDS := {
	CoyoteEvent.GROUND_JUMP: &"ground",
	CoyoteEvent.COYOTE_JUMP: &"coyote",
	CoyoteEvent.WALL_JUMP: &"wall",
	CoyoteEvent.AIR_JUMP: &"air",
	CoyoteEvent.CLIMB_JUMP: &"climb",
	CoyoteEvent.LADDER_JUMP: &"ladder",
}

## When off, it is a plain [CharacterBody2D], as for an enemy that shares a base class with the player.
@export var moves_itself := true:
	set(value):
		var begins := value and not moves_itself and is_node_ready()
		moves_itself = value
		if begins:
			_fit_into_scene()
## How it moves. With none, it has the playground's default preset at 16 pixels to a tile.
@export var tuning: CoyoteTuning:
	set(value):
		if tuning != null:
			tuning.changed.disconnect(_runner.retune)
		tuning = value
		TuningWatcher.watch(tuning)
		if tuning != null:
			tuning.changed.connect(_runner.retune)
		_runner.retune()
## Abilities that are off, whatever the tuning says.
@export var without_abilities: Array[CoyoteTuning.Ability] = []:
	set(value):
		without_abilities = value
		_runner.retune()
## Abilities that are on, whatever the tuning says.
@export var with_abilities: Array[CoyoteTuning.Ability] = []:
	set(value):
		with_abilities = value
		_runner.retune()
@export var starts_facing_left := false
## Makes its first CollisionShape2D a rectangle of the tuning's size. It is turned on for a character that has no shape.
@export var sized_by_tuning := false:
	set(value):
		sized_by_tuning = value
		_runner.retune()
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
var state: CoyoteState:
	get:
		return _runner.state
	set(value):
		_runner.state = value
## Where it respawns until it reaches a checkpoint. Until you set this, it is where the game last put the character.
var home: Vector2:
	get:
		return _runner.home.place
	set(value):
		_runner.home.place = value
		_runner.home.is_chosen = true
var is_dead := false
var is_suspended: bool:
	get:
		return _runner.suspended_pose != &""
## The [CoyoteMove] that is running, or null.
var own_move: CoyoteMove:
	get:
		return _runner.own_moves.running
## The tuning as it acted on the last tick, with its abilities, modifiers and zones on top. It is for reading.
var rules: CoyoteRules:
	get:
		return _runner.body.rules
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
		return maxi(rules.air_jumps - state.air_jumps_used, 0)
var dashes_left: int:
	get:
		return maxi(rules.dashes - state.dashes_used, 0)
## The share that is left, from 0 to 1.
var stamina: float:
	get:
		return CoyoteMotor.Climb.stamina_left(rules, state)
## The size of the box as it is now, in the world's pixels.
var size: Vector2:
	get:
		return Vector2(2 * rules.half_width, 2 * rules.half_height - state.lowered)

var _signals_by_event := {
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
# It reads the settings as it is made, so it comes after them.
var _runner := Runner.new(self, _announce_events)


# Unlike _ready and _physics_process, this still runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PHYSICS_PROCESS:
			if moves_itself:
				_runner.advance(get_physics_process_delta_time())
		NOTIFICATION_ENTER_TREE:
			_runner.arrive()
		NOTIFICATION_READY when moves_itself:
			_fit_into_scene()
		NOTIFICATION_EXIT_TREE:
			_runner.leave()


## The box as it is now, in the world.
func box() -> Rect2:
	return Rect2(global_position + _runner.placement.to_feet - Vector2(size.x / 2, size.y), size)


## A body that [method CoyoteMotor.tick] can run ahead with a copy of [member state], and leave the game as it is.
func body_copy() -> CoyoteBody:
	return _runner.body.copy()


## Adds to the speed, in px/s with y down. It ends a dash, a climb or a move of your own.
func push(speed: Vector2) -> void:
	if not is_suspended:
		_runner.take_changes()
		_runner.push(speed)


## Throws it at [param speed], whatever speed it had, and takes away steering and braking for [param seconds].
func knock_back(speed: Vector2, seconds := 0.25) -> void:
	if not is_suspended:
		end_move()
		push(speed - velocity)
		state.knockback_ticks_left = rules.ticks_in(seconds) + 1


## Throws it up at [param speed] px/s as a spring does, and gives back its air jumps and dashes.
func bounce(speed: float) -> void:
	if not is_suspended:
		end_move()
		CoyoteMotor.bounce(rules, speed, state)
		_runner.placement.show_velocity(state)


## Bounces in the next tick, as off a [CoyoteEnemy]: as high as a jump, if jump is held.
func stomp() -> void:
	if not is_suspended:
		end_move()
		state.stomp_is_due = true


## It does nothing to one that is suspended.
func die() -> void:
	if not is_dead and not is_suspended:
		_runner.take_changes()
		_announce_events(CoyoteEvent.DIED)


## Puts it, at rest, at its checkpoint or at [member home]. The blocks, refills and enemies that it sent away come back.
func respawn() -> void:
	end_move()
	var checkpoint := _runner.body.checkpoint if is_instance_valid(_runner.body.checkpoint) else null
	var place := _runner.home.place_from(global_position, rules.tile_size)
	if checkpoint != null and checkpoint.is_inside_tree():
		var bounds := checkpoint.bounds()
		place = Vector2(bounds.get_center().x, bounds.end.y) - _runner.placement.to_feet
	is_dead = false
	_runner.suspended_pose = &""
	_runner.rest_at(place, -1 if starts_facing_left else 1)
	reset_physics_interpolation()
	_runner.encounters.bring_things_back()
	_runner.encounters.announce()
	respawned.emit()


## Forgets its checkpoint and that it has finished, puts its coins back, and respawns.
func restart() -> void:
	coins = 0
	_runner.encounters.bring_coins_back()
	_runner.forget_progress()
	respawn()


## Stops it until [method resume], for a cutscene or a pipe. Meanwhile you can move it anywhere, and it meets nothing.
func suspend(still_pose := &"idle") -> void:
	_runner.take_changes()
	_runner.suspended_pose = still_pose if still_pose != &"" else &"idle"
	_runner.own_moves.stop()
	CoyoteMotor.take_over(rules, 0.0, 0.0, state)
	_runner.placement.show_velocity(state)
	_runner.show_pose()


## Goes on at rest from where it is now. What was pressed meanwhile is dropped.
func resume() -> void:
	if is_suspended:
		_runner.resume()


## From now on, [param move] is asked before each tick whether it starts.
func add_move(move: CoyoteMove) -> void:
	if move not in _runner.own_moves.known:
		_runner.own_moves.known.append(move)


func remove_move(move: CoyoteMove) -> void:
	_runner.own_moves.known.erase(move)
	if move == own_move:
		end_move()


## Begins [param move] now, in place of any other. It need not have been added.
func start_move(move: CoyoteMove) -> void:
	_runner.take_changes()
	_runner.own_moves.start(move)
	_runner.show_pose()


func end_move() -> void:
	_runner.take_changes()
	_runner.own_moves.stop()


## Lays [param changes] and a [param flow] on this character's tuning, as a [CoyoteModifier] does, in place of any of that
## name. They last until they are removed. A change that is not understood is an error, and nothing is added.
func add_modifier(modifier_name: StringName, changes: PackedStringArray, flow := Vector2.ZERO) -> void:
	var modifier := CoyoteModifier.new()
	modifier.changes = changes
	modifier.flow = flow
	if modifier.is_understood():
		_runner.modifiers[modifier_name] = modifier
		_runner.retune()


func remove_modifier(modifier_name: StringName) -> void:
	if _runner.modifiers.erase(modifier_name):
		_runner.retune()


func has_modifier(modifier_name: StringName) -> bool:
	return modifier_name in _runner.modifiers


func _fit_into_scene() -> void:
	if controls == null:
		controls = CoyoteControls.new()
	if get_shape_owners().is_empty():
		sized_by_tuning = true
	# The body rides platforms by itself.
	platform_floor_layers = 0
	state.facing = -1 if starts_facing_left else state.facing
	_runner.retune()
	if not sized_by_tuning:
		_runner.placement.describe()
	_runner.take_changes()
	_runner.show()


func _announce_events(events: int) -> void:
	# A thing's signal may have killed it already.
	is_dead = is_dead or events & CoyoteEvent.DIED != 0
	# These end the move first, so that what its end does to the velocity cannot take a bounce away.
	if own_move != null and events & CoyoteEvent.DIED:
		end_move()
	elif own_move != null and events & CoyoteEvent.SPRUNG:
		bounce(state.vy)
	elif own_move != null and events & CoyoteEvent.STOMPED:
		stomp()
	if events & CoyoteEvent.LANDED:
		landed.emit(_runner.fall_speed)
	for bit: int in JUMP_KINDS:
		if events & bit:
			jumped.emit(JUMP_KINDS[bit])
	if events & CoyoteEvent.CHECKPOINT:
		checkpoint_reached.emit(_runner.body.checkpoint)
	for bits: int in _signals_by_event:
		if events & bits:
			var announcement: Signal = _signals_by_event[bits]
			announcement.emit()
	if is_dead and respawns:
		respawn()
	elif is_dead and is_inside_tree():
		state.vx = 0.0
		state.vy = 0.0
		_runner.placement.show_velocity(state)
		_runner.show_pose()
