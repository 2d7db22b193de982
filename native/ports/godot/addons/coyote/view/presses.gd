extends RefCounted
## Follows each press of jump, and tells why it gave no jump, what cut the jump short, or which assist saved it.

## [param place] is where the feet were, in the world.
signal told(heading: String, detail: String, place: Vector2, has_failed: bool)

## A press that is further than this from a window was not meant for it.
const MOST_MISS_SECONDS := 0.25
## An air jump this close to a window was probably meant as the other kind.
const NEAR_MISS_SECONDS := 0.12
const SERVED := CoyoteEvent.ANY_JUMP | CoyoteEvent.DROPPED | CoyoteEvent.SWAM


## A window that a press was outside.
class Miss:
	var words: String
	var field: StringName
	## How long the window would have had to be, and how long it was.
	var ticks_needed: int
	var ticks_had: int

	func _init(wording: String, of_field: StringName, needed: int, had: int) -> void:
		words = wording
		field = of_field
		ticks_needed = needed
		ticks_had = had

	func ticks() -> int:
		return ticks_needed - ticks_had


var _character: CoyoteCharacter
# Of the press that has given no jump yet, or less than 0.
var _ticks_waited := -1
var _place := Vector2.ZERO
var _misses: Array[Miss] = []
# Why it could not be served, when no window is to blame.
var _reason := ""
# What the last tick ended with.
var _feet := Vector2.ZERO
var _had_coyote := false
var _wall_ticks_ago := CoyoteState.LONG_AGO
var _vy := 0.0
var _was_stomping := false
# Of the jump that is in the air.
var _is_rising := false
var _ticks_flown := -1
var _ticks_held := -1
var _released_at := Vector2.ZERO


func _init(character: CoyoteCharacter) -> void:
	_character = character
	character.ticked.connect(_on_ticked)
	# This comes before the respawn, which forgets everything.
	character.died.connect(_on_died)
	_remember()


func _on_ticked(events: int) -> void:
	var state := _character.state
	if state.press_ticks_ago == 0:
		_give_up()
		_begin(events)
	elif _ticks_waited >= 0:
		_ticks_waited += 1
	if _ticks_waited >= 0:
		_follow_press(events)
	_follow_jump(events)
	_remember()


func _on_died() -> void:
	if _ticks_waited < 0 and _ticks_held >= 0:
		told.emit("Jump cut short", "let go after %s, while it was still rising" % _span(_ticks_held), _released_at, true)
	_give_up()
	_end_jump()


func _remember() -> void:
	var state := _character.state
	var box := _character.box()
	_feet = Vector2(box.get_center().x, box.end.y)
	_had_coyote = state.ground_coyote_available
	_wall_ticks_ago = state.wall_ticks_ago
	_vy = state.vy
	_was_stomping = state.stomp_is_due


func _begin(events: int) -> void:
	var state := _character.state
	var rules := _character.rules
	_ticks_waited = 0
	_place = _feet
	_misses = []
	_reason = _obstacle(events)
	if _reason != "" or state.grounded:
		return
	if _had_coyote:
		_note(Miss.new("too late after the edge", &"coyote_time", state.ground_ticks_ago + 1, rules.ticks_in(rules.coyote_time)))
	if rules.wall_jump:
		var window := maxi(rules.ticks_in(rules.wall_coyote_time), 1)
		_note(Miss.new("too late for the wall", &"wall_coyote_time", _wall_ticks_ago + 2, window))


# What no window would have got past.
func _obstacle(events: int) -> String:
	var state := _character.state
	var rules := _character.rules
	if _character.own_move != null:
		return 'the move "%s" had the character' % _character.pose
	if not rules.jump_ends_dash and (state.mode == CoyoteState.Mode.DASH or state.dash_exit_ticks_left > 0):
		return "a dash began on the same tick" if events & CoyoteEvent.DASHED else "there is no jumping out of a dash"
	if _character.pounding:
		return "there is no jumping out of a ground pound"
	if _character.swimming:
		return "under water, with a stroke_speed of 0"
	if state.arc_wind_up != CoyoteState.WindUp.NONE and events & SERVED == 0:
		return "the last jump was still winding up"
	return ""


func _note(miss: Miss) -> void:
	if miss.ticks() > 0 and miss.ticks() <= _character.rules.ticks_in(MOST_MISS_SECONDS):
		_misses.append(miss)
		_misses.sort_custom(func(a: Miss, b: Miss) -> bool: return a.ticks() < b.ticks())


func _follow_press(events: int) -> void:
	var state := _character.state
	var rules := _character.rules
	if events & SERVED:
		_tell_of_jump(events)
		_ticks_waited = -1
	# It began a glide, or it is what makes a bounce high.
	elif _misses.is_empty() and (state.glide_active or state.spring_bouncing or _was_stomping):
		_ticks_waited = -1
	elif _ticks_waited >= rules.buffer_ticks():
		var at_wall := rules.wall_jump and state.wall_ticks_ago == 0
		var has_arrived := events & CoyoteEvent.LANDED != 0 or at_wall
		if has_arrived and _reason == "":
			var words := "too early for the wall" if at_wall else "too early for the landing"
			_note(Miss.new(words, &"jump_buffer_time", _ticks_waited + 1, rules.buffer_ticks()))
		if has_arrived or _reason != "" or _ticks_waited >= rules.buffer_ticks() + rules.ticks_in(MOST_MISS_SECONDS):
			_give_up()


func _tell_of_jump(events: int) -> void:
	if events & CoyoteEvent.AIR_JUMP:
		if not _misses.is_empty() and _misses[0].ticks() <= NEAR_MISS_SECONDS * _character.rules.tick_rate:
			told.emit("Air jump", _explain(_misses[0]), _place, true)
	elif events & CoyoteEvent.COYOTE_JUMP:
		told.emit("Coyote time", "saved a jump %s late" % _span(_character.state.ground_ticks_ago + 1), _place, false)
	elif events & CoyoteEvent.BUFFERED:
		told.emit("Jump buffer", "saved a jump %s early" % _span(_ticks_waited), _place, false)


func _give_up() -> void:
	if _ticks_waited < 0:
		return
	_ticks_waited = -1
	var detail := _reason
	if not _misses.is_empty():
		detail = _explain(_misses[0])
	elif detail == "":
		var air_jumps := _character.rules.air_jumps
		detail = "in the air, with no air jump left" if air_jumps > 0 else "in the air, and air_jumps is 0"
		if _character.air_jumps_left > 0:
			detail = "it was waiting for a landing that did not come"
	told.emit("Jump missed", detail, _place, true)


func _follow_jump(events: int) -> void:
	var state := _character.state
	if events & CoyoteEvent.ANY_JUMP:
		_end_jump()
		_is_rising = true
		_ticks_flown = 0
	elif _ticks_flown >= 0:
		_ticks_flown += 1
	if _ticks_flown < 0 or state.arc_wind_up != CoyoteState.WindUp.NONE:
		return
	if events & CoyoteEvent.CORNER_NUDGE:
		told.emit("Corner nudge", "slipped you past", _feet, false)
	if events & CoyoteEvent.LEDGE_NUDGE:
		told.emit("Ledge nudge", "lifted you on", _feet, false)
	if _is_rising and state.vy > 0 and state.arc_cut and _ticks_held < 0:
		_ticks_held = maxi(_ticks_flown, 1)
		_released_at = _feet
	if _is_rising and state.vy <= 0:
		_is_rising = false
		var body := _character.body_copy() as CoyotePhysicsBody
		if not body.space.touching(body.box_of(state), CoyotePhysicsBody.Space.UP).is_empty():
			told.emit("Bumped a ceiling", "%s into the jump, rising at %d px/s" % [_span(_ticks_flown), maxf(_vy, 0.0)], _feet, true)
			_ticks_held = -1
	if not _is_rising and (state.grounded or state.mode != CoyoteState.Mode.FREE):
		_end_jump()


func _end_jump() -> void:
	_is_rising = false
	_ticks_flown = -1
	_ticks_held = -1


func _explain(miss: Miss) -> String:
	var rules := _character.rules
	var own: float = rules.get(miss.field)
	# The least, in hundredths of a second, that has so many ticks.
	var enough := (floorf(100.0 * (miss.ticks_needed - 1) / rules.tick_rate + 1e-6) + 1) / 100
	var values := [_span(miss.ticks()), miss.words, miss.field, String.num(own, 3), String.num(enough, 2)]
	return "%s %s\n%s is %s s; %s s would have caught it" % values


func _span(ticks: int) -> String:
	return "%d ms" % roundi(1000.0 * ticks / _character.rules.tick_rate)
