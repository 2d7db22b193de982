class_name CoyotePhysicsBody
extends CoyoteBody
## The character's box on Godot's physics. It senses by contact, and slides along what it meets.

const Carry := preload("carry.gd")
const Colliders := preload("colliders.gd")
const Ledges := preload("ledges.gd")
const Moves := preload("moves.gd")
const Near := preload("near.gd")
const Space := preload("space.gd")
const Sweep := preload("sweep.gd")

## How far from a ladder's side the middle of the box may be, in tiles.
const LADDER_REACH := 0.25
## The fastest climb goes less far than this in a tick, in tiles.
const LADDER_LOOK_AHEAD := 8.0

var rules: CoyoteRules:
	set(value):
		rules = value
		_forget_place()
## The middle of the feet, in pixels with y up.
var x := 0.0
var y := 0.0
## A box that is wholly below this dies.
var lowest := -INF
var checkpoint: CoyoteTrigger
var has_finished := false
var space := Space.new()
var near := Near.new()
## The hits that its last move ended on.
var underfoot: Array[Dictionary] = []
## Whether its last move is known to have ended with nothing touching it.
var is_in_the_open_air := false

var _gone_along := 0.0
var _dropped: Array[Dictionary] = []
var _drop_ticks_left := 0
var _is_just_placed := false
var _is_underfoot_still := false
var _box: CoyoteBox
var _box_is_lowered_by := 0.0


## Puts the middle of the feet somewhere else, with no move between.
func place(feet_x: float, feet_y: float) -> void:
	x = feet_x
	y = feet_y
	underfoot = []
	_drop_ticks_left = 0
	_is_just_placed = true
	_forget_place()


## Call it in each physics frame, once its space has looked. It returns the events that the world's last step caused,
## such as a crush.
func catch_up(seconds: float, input: CoyoteInput, state: CoyoteState) -> int:
	if _drop_ticks_left == 0:
		_dropped = []
	space.ignored = _dropped
	# As at a checkpoint in a tunnel.
	if _is_just_placed and rules.crouch and not fits(0.0) and fits(CoyoteMotor.Crouch.depth(rules)):
		state.lowered = CoyoteMotor.Crouch.depth(rules)
	_is_just_placed = false
	var way := Vector2.ZERO if underfoot.is_empty() else Colliders.speed_of_ground(underfoot, x, y) * seconds
	_is_underfoot_still = way == Vector2.ZERO
	var events := 0 if way == Vector2.ZERO else _ride(way, CoyoteNudges.new(rules, input, state), state)
	_gone_along = 0.0
	near.survey(space, rules, box_of(state), state)
	if near.is_open:
		return events
	var box := Carry.make_room(space, rules, _box, seconds)
	if box == null:
		return CoyoteEvent.DIED
	if box != _box:
		_take(box, state)
	return events


## Those that the box may have met on its way from where the tick began.
func things_passed(from: CoyoteBox, to: CoyoteBox) -> Array[CoyoteThing]:
	var margin := Near.MARGIN * rules.tile_size
	return near.things if near.holds(to, margin) else space.things_in(from.joined(to), margin)


func ground(state: CoyoteState) -> Ground:
	if near.is_open_below:
		return null
	var box := box_of(state)
	var hits := space.in_the_way(box, Space.DOWN, space.grain)
	if hits.is_empty() or (not near.is_open and Moves.way_off_steep_ground(space, box) != 0):
		return null
	var found := Ground.new()
	var is_still := _is_underfoot_still and hits == underfoot
	var speed := Vector2.ZERO if is_still else Colliders.speed_of_ground(hits, x, y)
	found.firm = not hits.all(Colliders.is_plank)
	found.vx = speed.x
	found.vy = speed.y
	if not near.is_open:
		found.slope = Moves.slope_under(space, box, int(signf(state.vx)) if state.vx != 0 else state.facing)
	return found


func wall(state: CoyoteState, side: int) -> Wall:
	if near.is_open and rules.wall_reach < near.reach:
		return null
	var way := Vector2i(side, 0)
	var box := box_of(state)
	var feelers := box.grown(0, -minf(rules.wall_inset, (box.top - box.bottom) / 2 - space.feeler))
	var reach := rules.wall_reach + space.grain
	var hits := space.in_the_way(feelers, way, reach)
	if hits.all(Colliders.is_barrier):
		return null
	var gap := space.distance_to(hits, feelers, way, reach)
	if space.slope_ahead(feelers.shifted(way, gap), side) > 0:
		return null
	var found := Wall.new()
	var speed := Colliders.speed_of(hits[0], x + side * rules.half_width, y + rules.half_height)
	# A wall that has just moved off by its own step is still being touched.
	gap -= maxf(speed.x * side * rules.dt, 0.0)
	found.gap = gap if gap > space.grain else 0.0
	found.vx = speed.x
	found.vy = speed.y
	var ahead := box.shifted(way, found.gap + minf(2 * rules.half_width, rules.tile_size))
	found.hazard_ahead = rules.wall_climb and _is_deadly(ahead)
	return found


func ladder(state: CoyoteState, below: bool) -> Ladder:
	var reach := LADDER_REACH * rules.tile_size
	var low := y - space.feeler if below else y
	var nearest := Rect2(INF, 0, 0, 0)
	for rungs in _ladders_in(CoyoteBox.new(x - reach, low, x + reach, y if below else box_of(state).top)):
		var nearer := absf(nearest.get_center().x - x) - absf(rungs.get_center().x - x)
		if nearer > 0 or (nearer == 0 and (rungs.position.x - nearest.position.x) * state.facing > 0):
			nearest = rungs
	if not nearest.has_area():
		return null

	# A ladder may be made of many areas, one on another.
	var middle := nearest.get_center().x
	var top := -nearest.position.y
	var above := _ladders_in(CoyoteBox.new(middle - reach, top, middle + reach, top + LADDER_LOOK_AHEAD * rules.tile_size))
	above.sort_custom(func(a: Rect2, b: Rect2) -> bool: return a.end.y > b.end.y)
	for rungs in above:
		if -rungs.end.y <= top + space.feeler:
			top = maxf(top, -rungs.position.y)
	var found := Ladder.new()
	found.to_middle = middle - x
	found.to_top = top - y
	return found


func ledge(state: CoyoteState) -> Ledge:
	return Ledges.beside(space, rules, box_of(state), state.facing, _is_deadly)


func blocked_beside(state: CoyoteState, side: int, nudges: CoyoteNudges) -> bool:
	if near.is_open:
		return false
	var box := box_of(state)
	var hits := space.in_the_way(box, Vector2i(side, 0), space.grain)
	if hits.is_empty() or Moves.goes_on(space, box, side, state.grounded):
		return false
	# A wall that is moving away takes no speed: the box follows it.
	for hit in hits:
		if Colliders.mode_of(hit) != PhysicsServer2D.BODY_MODE_STATIC and Colliders.speed_of(hit, x, y).x * side > 0:
			return false
	return Moves.nudge_up_or_down(space, box, side, nudges) == null


func blocked_above(state: CoyoteState, nudges: CoyoteNudges) -> bool:
	if near.is_open:
		return false
	var box := box_of(state)
	return not space.touching(box, Space.UP).is_empty() and Moves.nudge_sideways(space, box, 1, nudges) == null


func fits(lowered: float) -> bool:
	var box := _box_lowered_by(lowered)
	return space.is_free(box) and not _is_deadly(box)


func drop_through(state: CoyoteState) -> void:
	var planks := space.touching(box_of(state), Space.DOWN)
	# Feet below its top are all that a plank needs to let go. One that moves must also be ignored for a time.
	y -= 4 * space.grain
	_forget_place()
	_dropped = planks.filter(
		func(hit: Dictionary) -> bool: return Colliders.mode_of(hit) != PhysicsServer2D.BODY_MODE_STATIC
	)
	_drop_ticks_left = rules.ticks_in(CoyoteRules.DROP_TIME)
	space.ignored = _dropped


func move(state: CoyoteState, dx: float, dy: float, nudges: CoyoteNudges) -> float:
	var before := y
	_is_underfoot_still = false
	is_in_the_open_air = near.is_open_below
	if not _move_in_the_open(state, dx, dy):
		is_in_the_open_air = false
		var sweep := Sweep.new(space, box_of(state), nudges, _touch.bind(state))
		sweep.run(dx, dy, state.grounded and dy <= 0, rules.tile_size)
		_take(sweep.box, state)
		state.events |= sweep.events
		# A box that is rising is only pushed by a platform, and does not ride it.
		underfoot = []
		if dy <= 0:
			underfoot = space.touching(sweep.box, Space.DOWN)
	if y + 2 * rules.half_height < lowest:
		state.events |= CoyoteEvent.DIED
	_gone_along = state.carried_x * rules.dt
	_drop_ticks_left = maxi(_drop_ticks_left - 1, 0)
	return y - before


func copy() -> CoyoteBody:
	var other := CoyotePhysicsBody.new()
	other.rules = rules
	other.lowest = lowest
	other.space = space
	other.place(x, y)
	return other


func box_of(state: CoyoteState) -> CoyoteBox:
	if _box == null or state.lowered != _box_is_lowered_by:
		_box_is_lowered_by = state.lowered
		_box = _box_lowered_by(state.lowered)
	return _box


func _ride(way: Vector2, nudges: CoyoteNudges, state: CoyoteState) -> int:
	var sweep := Sweep.new(space, box_of(state), nudges, _touch.bind(state))
	# A box that has just landed has gone along with its platform already, unless that would leave it behind.
	var rest := way.x - clampf(_gone_along, minf(way.x, 0.0), maxf(way.x, 0.0))
	if rest != way.x and not space.touching(sweep.box.moved(rest, way.y), Space.DOWN).is_empty():
		way.x = rest
	Carry.ride(space, sweep, underfoot, way)
	_take(sweep.box, state)
	return sweep.events


# Makes the move, if it can meet nothing but level ground that goes on. It returns whether it did.
func _move_in_the_open(state: CoyoteState, dx: float, dy: float) -> bool:
	var is_still := dx == 0 and dy == 0
	var is_within := near.is_open and absf(dx) < near.reach and absf(dy) < near.rise and (dy >= 0 or near.is_open_below)
	if not is_within and not is_still:
		return false
	var from := box_of(state)
	var box := from if is_still else CoyoteBox.new(from.left + dx, from.bottom + dy, from.right + dx, from.top + dy)
	if near.has_triggers and not _triggers_in(from.joined(box)).is_empty():
		return false
	if dy == 0 and not near.is_open_below:
		underfoot = space.in_the_way(box, Space.DOWN, space.grain)
		if underfoot.is_empty() and not is_still:
			return false
	elif not underfoot.is_empty():
		underfoot = []
	_take(box, state)
	return true


func _forget_place() -> void:
	_box = null
	near.forget()


func _box_lowered_by(lowered: float) -> CoyoteBox:
	var height := maxf(2 * rules.half_height - lowered, rules.tile_size / 16)
	return CoyoteBox.new(x - rules.half_width, y, x + rules.half_width, y + height)


func _take(box: CoyoteBox, state: CoyoteState) -> void:
	x = (box.left + box.right) / 2
	y = box.bottom
	_box = box
	_box_is_lowered_by = state.lowered
	near.is_open = false
	near.is_open_below = false


func _triggers_in(area: CoyoteBox) -> Array[CoyoteTrigger]:
	var triggers: Array[CoyoteTrigger] = []
	if not near.has_triggers and near.holds(area):
		return triggers
	for hit in space.areas_in(area):
		if hit.collider is CoyoteTrigger:
			triggers.append(hit.collider)
	return triggers


func _is_deadly(area: CoyoteBox) -> bool:
	return _triggers_in(area).any(_is_hazard)


static func _is_hazard(trigger: CoyoteTrigger) -> bool:
	return trigger.kind == CoyoteTrigger.Kind.HAZARD


# Their bounds, with y down.
func _ladders_in(area: CoyoteBox) -> Array[Rect2]:
	var ladders: Array[Rect2] = []
	for trigger in _triggers_in(area):
		if trigger.kind == CoyoteTrigger.Kind.LADDER:
			ladders.append(trigger.bounds())
	return ladders


# Applies the triggers that the box passes through.
func _touch(path: CoyoteBox, state: CoyoteState) -> int:
	var triggers := _triggers_in(path)
	if triggers.is_empty():
		return 0
	if triggers.any(_is_hazard):
		return CoyoteEvent.DIED
	var events := 0
	for trigger in triggers:
		match trigger.kind:
			CoyoteTrigger.Kind.SPRING when state.can_bounce():
				events |= CoyoteEvent.SPRUNG
			CoyoteTrigger.Kind.CHECKPOINT when not (is_instance_valid(checkpoint) and checkpoint in triggers):
				checkpoint = trigger
				events |= CoyoteEvent.CHECKPOINT
			CoyoteTrigger.Kind.GOAL when not has_finished:
				has_finished = true
				events |= CoyoteEvent.FINISHED
	return events
