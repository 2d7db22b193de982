class_name CoyoteOverlay
extends CanvasLayer
## Draws a [CoyoteCharacter]'s jumps in the game's own level, and says why a jump failed.
##
## Add it under the character or anywhere in the level. It works while it is [member CanvasLayer.visible], and does
## nothing at all in a release build.

## A jump failed, or an assist saved one. It is what the overlay shows, for a log of your own.
signal explained(heading: String, detail: String)

const Arc := preload("view/arc.gd")
const Arcs := preload("view/arcs.gd")
const Presses := preload("view/presses.gd")
const Search := preload("view/search.gd")

const LABELS := {
	&"full": "Full",
	&"tapped": "Tapped",
	&"running": "Running",
	&"multi": "Multi-jump",
	&"dash": "Dash",
	&"sprint": "Run button",
	&"glide": "Glide",
}
## The playground's, made lighter.
const INKS := {
	&"full": Color("d8d6e6"),
	&"tapped": Color("5fdc9c"),
	&"running": Color("ff9a57"),
	&"multi": Color("5fb0ff"),
	&"dash": Color("f58ae0"),
	&"sprint": Color("4fd6c7"),
	&"glide": Color("ffd24d"),
}
## Everything has this behind it, so that it shows on any art.
const SHADE := Color(0.1, 0.1, 0.17, 0.88)
const FAILED := Color("ff8f80")
const SAVED := Color("5fdc9c")
const CALLOUT_SECONDS := 4.0
const MOST_CALLOUTS := 3


class Callout:
	var heading: String
	var lines: PackedStringArray
	var place: Vector2
	var ink: Color
	var seconds_left := CALLOUT_SECONDS


## With none, it is the one that the overlay is under, or else the only one in the scene.
@export var character: CoyoteCharacter
## The key that shows and hides it.
@export var toggle_key := KEY_F3
@export var draws_arcs := true
@export var explains_jumps := true
## Multiplies the size of its text and lines, which is otherwise by the window's height.
@export_range(0.5, 3, 0.1) var text_scale := 1.0

var _canvas: Node2D
var _watched: CoyoteCharacter
var _should_search := true
var _arcs: Arcs
var _presses: Presses
var _callouts: Array[Callout] = []
var _font := ThemeDB.fallback_font
# In the viewport's units, which are also those of every gap and line.
var _font_size := 14


func _init() -> void:
	layer = 100
	# After the character and the camera.
	process_physics_priority = 2


func _ready() -> void:
	set_physics_process(false)
	set_process(false)
	set_process_unhandled_key_input(OS.is_debug_build())
	if not OS.is_debug_build():
		return
	_canvas = Node2D.new()
	_canvas.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	_canvas.draw.connect(_draw_all)
	add_child(_canvas, false, INTERNAL_MODE_BACK)
	get_tree().node_added.connect(_notice)
	visibility_changed.connect(_start_or_stop)
	_start_or_stop()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key != null and key.pressed and not key.echo and toggle_key != KEY_NONE and toggle_key in [key.keycode, key.physical_keycode]:
		visible = not visible


func _physics_process(delta: float) -> void:
	if not is_instance_valid(character):
		character = Search.character_for(self) if _should_search else null
		_should_search = character != null
	if character == null or not character.is_inside_tree():
		_forget()
		return
	if character != _watched:
		_watched = character
		_arcs = Arcs.new(character)
		_presses = Presses.new(character)
		_presses.told.connect(_call_out)
	if draws_arcs:
		_arcs.advance(delta)
	for callout in _callouts:
		callout.seconds_left -= delta
	while not _callouts.is_empty() and _callouts[0].seconds_left <= 0:
		_callouts.pop_front()


# The camera can move in any frame.
func _process(_delta: float) -> void:
	_canvas.queue_redraw()


## The jump of that kind as it is drawn: the middle of the feet after each tick, in the world. The kinds are full, tapped,
## running, multi, dash, sprint and glide. It is empty for one that the character lacks, and until it has been run.
func arc(kind: StringName) -> PackedVector2Array:
	for each in _shown():
		if each.kind == kind and each.is_done:
			return each.points
	return PackedVector2Array()


func _shown() -> Array[Arc]:
	var none: Array[Arc] = []
	return _arcs.shown if _arcs != null and draws_arcs else none


func _notice(node: Node) -> void:
	_should_search = _should_search or node is CoyoteCharacter


func _start_or_stop() -> void:
	set_physics_process(visible)
	set_process(visible)
	_forget()


func _forget() -> void:
	_watched = null
	_arcs = null
	_presses = null
	_callouts.clear()


func _call_out(heading: String, detail: String, place: Vector2, has_failed: bool) -> void:
	if not explains_jumps:
		return
	var callout := Callout.new()
	callout.heading = heading
	callout.lines = detail.split("\n")
	callout.place = place
	callout.ink = FAILED if has_failed else SAVED
	_callouts.append(callout)
	if _callouts.size() > MOST_CALLOUTS:
		_callouts.pop_front()
	explained.emit(heading, detail)


func _draw_all() -> void:
	if not is_instance_valid(_watched) or not _watched.is_inside_tree():
		return
	var view := _canvas.get_viewport_rect()
	_font_size = _font_size_for(view.size.y)
	var to_screen := _watched.get_canvas_transform()
	var arcs := _shown()
	# The longer arcs go underneath the running one, whose first half they share.
	for index in range(arcs.size() - 1, -1, -1):
		_draw_arc(arcs[index], to_screen)
	var taken: Array[Rect2] = [(to_screen * _watched.box()).grow(_font_size / 2.0)]
	if not arcs.is_empty():
		taken.append(_draw_legend(arcs, view, taken[0]))
	for callout in _callouts:
		taken.append(_draw_callout(callout, to_screen * callout.place, view, taken))


# A game that draws at a low resolution has few pixels for a letter, where one that is stretched has the window's.
func _font_size_for(height: float) -> int:
	var window := get_viewport() as Window
	var is_sharp := window != null and window.content_scale_mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	var density := maxf(window.get_final_transform().get_scale().y, 0.1) if is_sharp else 1.0
	return maxi(roundi(maxf(height / 38, (13.0 if is_sharp or height > 400 else 9.0) / density) * text_scale), 1)


func _draw_arc(shown: Arc, to_screen: Transform2D) -> void:
	if shown.points.size() < 2:
		return
	var points := to_screen * shown.points
	var ink: Color = INKS[shown.kind]
	var width := maxf(_font_size / 7.0, 0.5)
	_canvas.draw_polyline(points, Color(SHADE, 0.7), 2 * width)
	_canvas.draw_polyline(points, ink, width)
	if shown.is_deadly:
		for way: Vector2 in [Vector2(3, 3), Vector2(3, -3)]:
			_canvas.draw_line(points[-1] - way * width, points[-1] + way * width, Color.RED, 1.5 * width)
	elif shown.is_done:
		_canvas.draw_circle(points[-1], 2.2 * width, SHADE)
		_canvas.draw_circle(points[-1], 1.6 * width, ink)


# In a bottom corner, which games use least, and off the character. It returns the room that it took.
func _draw_legend(arcs: Array[Arc], view: Rect2, box: Rect2) -> Rect2:
	var lines := PackedStringArray()
	var inks: Array[Color] = []
	for each in arcs:
		var top := each.points[0].y
		for point in each.points:
			top = minf(top, point.y)
		var along := absf(each.points[-1].x - each.points[0].x)
		var label: String = LABELS[each.kind]
		var line := "%s: %d px up" % [label, roundi(each.points[0].y - top)]
		line += (", %d along" % roundi(along) if along >= 0.5 else "") + (", dies" if each.is_deadly else "")
		lines.append(line if each.is_done else label)
		inks.append(INKS[each.kind])
	var size := _size_of(lines)
	# So that it does not change size as the figures come in.
	size.x = maxf(size.x, 16 * _font_size)
	var gap := _font_size / 2.0
	var panel := Rect2(Vector2(gap, view.end.y - gap - size.y), size)
	if panel.intersects(box):
		panel.position.x = view.end.x - gap - size.x
	return _draw_lines(lines, inks, panel)


# Under its place, inside the view, and off whatever is drawn already. It returns the room that it took.
func _draw_callout(callout: Callout, at: Vector2, view: Rect2, taken: Array[Rect2]) -> Rect2:
	var lines := PackedStringArray([callout.heading]) + callout.lines
	var size := _size_of(lines)
	var gap := _font_size / 2.0
	var inner := view.grow(-gap)
	var panel := Rect2()
	for row: float in [0, 1, -1.6, 2, -2.6, -3.6]:
		var wanted := at + Vector2(-size.x / 2, 3 * gap + row * (size.y + gap))
		panel = Rect2(wanted.clamp(inner.position, (inner.end - size).max(inner.position)), size)
		if not taken.any(func(other: Rect2) -> bool: return other.intersects(panel)):
			break
	var width := maxf(_font_size / 10.0, 0.5)
	if view.has_point(at):
		_canvas.draw_line(at, at.clamp(panel.position, panel.end), callout.ink, width)
		_canvas.draw_circle(at, 3.4 * width, SHADE)
		_canvas.draw_circle(at, 2.4 * width, callout.ink)
	return _draw_lines(lines, [callout.ink, Color.WHITE, Color.WHITE], panel)


func _size_of(lines: PackedStringArray) -> Vector2:
	var width := 0.0
	for line in lines:
		width = maxf(width, _font.get_string_size(line, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size).x)
	return Vector2(width + _font_size, lines.size() * roundf(1.3 * _font_size) + 0.6 * _font_size)


func _draw_lines(lines: PackedStringArray, inks: Array[Color], panel: Rect2) -> Rect2:
	_canvas.draw_rect(panel, SHADE)
	for row in lines.size():
		var at := panel.position + Vector2(_font_size / 2.0, (row + 1) * roundf(1.3 * _font_size))
		_canvas.draw_string(_font, at.round(), lines[row], HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size, inks[row])
	return panel
