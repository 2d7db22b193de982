class_name CoyoteCharacter
extends CharacterBody2D
## A platformer character with the feel of a [CoyoteTuning]. It moves itself, in every physics frame.
##
## Its origin is the middle of its standing box, and the tuning sets the box's size. It ignores scale and rotation: to
## flip a sprite, flip the sprite. Set [member Node2D.global_position] to move it, and
## [member CharacterBody2D.velocity] or [method push] to throw it.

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
const TuningWatcher := preload("tuning_watcher.gd")
const Zones := preload("world/zones.gd")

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
## Abilities that are off, whatever the tuning says. Assign a new array to change them.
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
## Sets the game's physics rate to the tuning's. Without this the feel is the same, and it is drawn between its ticks.
@export var sets_physics_rate := true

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
## Where it respawns until it reaches a checkpoint. At first, this is where it entered the scene.
var home := Vector2.ZERO
var is_dead := false
## The animation to play: idle, run, jump, fall, wall, dash, climb, ladder, crouch, ledge, glide, pound or swim. It is
## dead while it waits to respawn.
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
## The size of the box as it is now, in pixels.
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
var _encounters := Encounters.new(self)
var _reader := ActionReader.new()
var _collider: CollisionShape2D
var _has_begun := false
var _ticks_owed := 0.0
var _last_step := Vector2.ZERO
var _fall_speed := 0.0
# What was last written to the node. Anything else there was put by a script.
var _shown_position := Vector2.INF
var _shown_velocity := Vector2.ZERO


func _init() -> void:
	_retune()


# Unlike _ready and _physics_process, this still runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_set_up()
	elif what == NOTIFICATION_PHYSICS_PROCESS and _has_begun and not is_dead:
		_advance(get_physics_process_delta_time())
	elif what == NOTIFICATION_EXIT_TREE:
		# It keeps their time, so they would stay away for good.
		_encounters.bring_things_back()


## Adds to the speed, in px/s with y down. It ends a dash or a climb.
func push(speed: Vector2) -> void:
	CoyoteMotor.push(_plain_rules, speed.x, -speed.y, state)
	_show_velocity()


## Throws it at [param speed], whatever speed it had, and takes away steering and braking for [param seconds].
func knock_back(speed: Vector2, seconds := 0.25) -> void:
	push(speed - Vector2(state.vx, -state.vy))
	state.knockback_ticks_left = _body.rules.ticks_in(seconds) + 1


## Throws it up at [param speed] px/s as a spring does, and gives back its air jumps and dashes.
func bounce(speed: float) -> void:
	CoyoteMotor.bounce(_body.rules, speed, state)
	_show_velocity()


## Bounces in the next tick, as off a [CoyoteEnemy]: as high as a jump, if jump is held.
func stomp() -> void:
	state.stomp_is_due = true


func die() -> void:
	if not is_dead:
		_announce(CoyoteEvent.DIED)


## Puts it, at rest, at its checkpoint or at [member home]. The blocks, refills and enemies that it sent away come back.
func respawn() -> void:
	var place := home
	if is_instance_valid(_body.checkpoint):
		var bounds := _body.checkpoint.bounds()
		place = Vector2(bounds.get_center().x, bounds.end.y - _body.rules.half_height)
	var jump_held := state.jump_held
	state = CoyoteState.new()
	state.jump_held = jump_held
	state.facing = -1 if starts_facing_left else 1
	is_dead = false
	_last_step = Vector2.ZERO
	_body.place(place.x, -place.y - _body.rules.half_height)
	_show()
	reset_physics_interpolation()
	_encounters.bring_things_back()
	_encounters.announce()
	respawned.emit()


## Forgets its checkpoint and that it has finished, puts its coins back, and respawns.
func restart() -> void:
	coins = 0
	_encounters.bring_coins_back()
	_body.checkpoint = null
	_body.has_finished = false
	respawn()


func _set_up() -> void:
	if controls == null:
		controls = CoyoteControls.new()
	for child in get_children():
		if _collider == null and child is CollisionShape2D:
			_collider = child
	if _collider == null:
		_collider = CollisionShape2D.new()
		add_child(_collider)
	_collider.shape = RectangleShape2D.new()
	# The body rides platforms by itself.
	platform_floor_layers = 0
	home = global_position
	state.facing = -1 if starts_facing_left else 1
	_retune()
	_take_changes()
	_show()
	set_physics_process(true)
	# A tile map makes its colliders at the end of the frame.
	set_deferred(&"_has_begun", true)


func _retune() -> void:
	var source := tuning if tuning != null else CoyoteTuning.new()
	_plain_rules = CoyoteRules.from(source, with_abilities, without_abilities)
	_body.rules = CoyoteRules.from(source, with_abilities, without_abilities)
	if sets_physics_rate and is_inside_tree():
		Engine.physics_ticks_per_second = _body.rules.tick_rate


func _advance(seconds: float) -> void:
	var rules := _body.rules
	if reads_actions:
		_reader.read(controls, input)
	_take_changes()
	_body.lowest = -fall_limit if dies_of_falling else -INF
	var caused := _body.catch_up(self, trigger_mask, state, CoyoteNudges.new(rules, input, state))
	if caused & CoyoteEvent.SPRUNG:
		CoyoteMotor.bounce(rules, rules.spring_speed, state)
	_show()
	_announce(caused)

	# In slow motion, or at another physics rate, a frame has no tick or several. Rounding must not cost it one.
	_ticks_owed = snappedf(_ticks_owed + seconds * rules.tick_rate, 1.0 / 4096)
	while _ticks_owed > 0 and not is_dead and is_inside_tree():
		_ticks_owed -= 1
		_tick()
	if is_inside_tree():
		_take_changes()
		_tell_godot_of_contacts()
		# The last tick may end after this frame does. Only its share so far is drawn.
		if _ticks_owed < 0 and not is_dead:
			global_position += _last_step * _ticks_owed
			_shown_position = global_position


func _tick() -> void:
	_take_changes()
	if not state.grounded:
		_fall_speed = maxf(-state.vy, 0.0)
	var before := Vector2(_body.x, -_body.y)
	var from := _body.box_of(state)
	var former_zones := zones
	zones = Zones.acting_on(_body.space, from, state.facing)
	Zones.apply(zones, _body.space, from, state.facing, _body.rules)
	CoyoteMotor.tick(_body.rules, _body, input, state)
	if state.events & CoyoteEvent.DIED == 0:
		_encounters.meet(_body.space, _body.rules, from, _body.box_of(state), state)
	_last_step = Vector2(_body.x, -_body.y) - before
	input.jump_down = false
	input.jump_up = false
	input.dash_down = false
	var events := state.events
	_show()
	_announce_zones(former_zones)
	_encounters.announce()
	_announce(events)
	ticked.emit(events)


func _announce_zones(former: Array[CoyoteZone]) -> void:
	for index in former.size():
		if is_instance_valid(former[index]) and former[index] not in zones:
			former[index].exited.emit(self)
	for zone in zones:
		if zone not in former:
			zone.entered.emit(self)


func _take_changes() -> void:
	if global_position != _shown_position:
		_body.place(global_position.x, -global_position.y - _body.rules.half_height)
		_shown_position = global_position
		_last_step = Vector2.ZERO
	if velocity != _shown_velocity:
		push(velocity - _shown_velocity)


func _show() -> void:
	global_position = Vector2(_body.x, -_body.y - _body.rules.half_height)
	_shown_position = global_position
	_show_velocity()
	var shape := _collider.shape as RectangleShape2D
	if shape.size != size:
		shape.size = size
		_collider.position = Vector2(0, state.lowered / 2)
	var now := _pose_now()
	if now != pose:
		pose = now
		pose_changed.emit(pose)


func _show_velocity() -> void:
	velocity = Vector2(state.vx, -state.vy)
	_shown_velocity = velocity


func _pose_now() -> StringName:
	var now := CoyoteState.Pose.DEAD if is_dead else state.pose()
	return CoyoteState.POSE_NAMES[now]


func _announce(events: int) -> void:
	if events == 0:
		return
	# A thing's signal may have killed it already.
	is_dead = is_dead or events & CoyoteEvent.DIED != 0
	if events & CoyoteEvent.LANDED:
		landed.emit(_fall_speed)
	for bit: int in JUMP_KINDS:
		if events & bit:
			jumped.emit(JUMP_KINDS[bit])
	if events & CoyoteEvent.CHECKPOINT:
		checkpoint_reached.emit(_body.checkpoint)
	for bits: int in _plain_signals:
		var announcement: Signal = _plain_signals[bits]
		if events & bits:
			announcement.emit()
	if is_dead and respawns:
		respawn()
	elif is_dead and is_inside_tree():
		state.vx = 0.0
		state.vy = 0.0
		_show()


# Only move_and_slide can set is_on_floor(), is_on_wall() and the slide collisions. So it is given a short move, which is
# then taken back.
func _tell_godot_of_contacts() -> void:
	var place := transform
	var seconds := get_physics_process_delta_time()
	if seconds > 0:
		velocity = Vector2(signf(input.x), 1.0 if state.vy <= 0 else -1.0) * safe_margin / seconds
		move_and_slide()
	transform = place
	velocity = _shown_velocity
