extends RefCounted
## In a debug build, keeps a [CoyoteTuning] the same as its .tres file while the game runs.
##
## It reads the text itself. Godot's loader would log errors for a file that is half written, and a file's time is in
## whole seconds, so it would not tell two quick writes apart.

const MSEC_BETWEEN_LOOKS := 50
## The last line of a file that the playground wrote. Godot keeps it there.
const LAST_LINE := "\nmetadata/playground"

var _tuning: WeakRef
var _path: String
var _next_look := 0
var _bytes: PackedByteArray
var _had_last_line := false
var _script: GDScript
# Of each number and switch.
var _types := {}
# What the file last said. Only what changes in it is set, so a value that the game has set stays until then.
var _said := {}


## Does nothing in a release build, for a tuning with no text file of its own, or for one that is watched already.
static func watch(tuning: CoyoteTuning) -> void:
	if not OS.is_debug_build() or Engine.is_editor_hint() or tuning == null:
		return
	var tree := Engine.get_main_loop() as SceneTree
	var mark := "coyote_watcher_%x" % absi(tuning.get_instance_id())
	var path := tuning.resource_path
	if tree == null or tree.has_meta(mark) or path.get_extension() != "tres" or not FileAccess.file_exists(path):
		return
	# The tree keeps it through changes of scene, and sends this signal even while it is paused.
	var watcher := new()
	tree.set_meta(mark, watcher)
	tree.process_frame.connect(watcher._look.bind(mark))
	watcher._begin(tuning)


func _begin(tuning: CoyoteTuning) -> void:
	_tuning = weakref(tuning)
	_path = tuning.resource_path
	_script = tuning.get_script()
	for property in tuning.get_property_list():
		var field: String = property.name
		var is_saved: bool = property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_STORAGE
		if is_saved and property.type in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT]:
			_types[field] = property.type
	_bytes = FileAccess.get_file_as_bytes(_path)
	_had_last_line = LAST_LINE in _bytes.get_string_from_ascii()
	var values := _values_in(_bytes)
	# A game can load its tuning long before it has a character, and the file may have changed in between.
	var began := Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0
	if FileAccess.get_modified_time(_path) > began:
		_take_up(tuning, values)
	else:
		_said = values


func _look(mark: String) -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	_next_look = Time.get_ticks_msec() + MSEC_BETWEEN_LOOKS
	var tuning: CoyoteTuning = _tuning.get_ref()
	if tuning == null:
		Engine.get_main_loop().remove_meta.call_deferred(mark)
		return
	var bytes := FileAccess.get_file_as_bytes(_path)
	if bytes != _bytes:
		_bytes = bytes
		_take_up(tuning, _values_in(bytes))


func _take_up(tuning: CoyoteTuning, values: Dictionary) -> void:
	if values.is_empty():
		return
	var wanted := {}
	var differs := false
	for field: String in values:
		wanted[field] = tuning.get(field) if values[field] == _said.get(field) else values[field]
		differs = differs or wanted[field] != tuning.get(field)
	_said = values
	if not differs:
		return
	var was_blocking := tuning.is_blocking_signals()
	tuning.set_block_signals(true)
	# The tile size goes first, so that whatever it rescales is then set to what the file says.
	tuning.set("tile_size", wanted["tile_size"])
	for field: String in wanted:
		tuning.set(field, wanted[field])
	tuning.set_block_signals(was_blocking)
	tuning.emit_changed()


# Empty if the file is half written or broken.
func _values_in(bytes: PackedByteArray) -> Dictionary:
	# Names and numbers are ASCII, and half of a UTF-8 character would be logged.
	var text := bytes.get_string_from_ascii()
	var start := text.find("\n[resource]")
	if start < 0 or text.find("\nscript", start) < 0 or not _is_whole(text):
		return {}
	var values := {}
	for line in text.substr(start).split("\n"):
		var statement := line.get_slice(";", 0).strip_edges()
		var field := statement.get_slice("=", 0).get_slice(" ", 0).strip_edges()
		if field not in _types:
			continue
		var type: int = _types[field]
		var value: Variant = _value_of(statement.substr(statement.find("=") + 1).strip_edges(), type)
		if value == null or field in values:
			return {}
		values[field] = value
	return _as_loaded(values, LAST_LINE in text)


# Godot leaves defaults out of a file. A new tuning is given what is there, as the loader would, and has the rest.
func _as_loaded(written: Dictionary, has_last_line: bool) -> Dictionary:
	var fresh: Object = _script.new()
	for field: String in written:
		fresh.set(field, written[field])
	if has_last_line:
		fresh.set(LAST_LINE.strip_edges(), "")
	var values := {}
	for field: String in _types:
		values[field] = fresh.get(field)
	return values


# A file that is cut between two lines would otherwise pass for one whose other values are the defaults.
func _is_whole(text: String) -> bool:
	var last := text.find(LAST_LINE)
	if last < 0:
		return not _had_last_line and text.ends_with("\n")
	return text.find("}\"", last) >= 0


func _value_of(word: String, type: int) -> Variant:
	if type == TYPE_BOOL and word in ["true", "false"]:
		return word == "true"
	if not word.is_valid_float():
		return null
	return type_convert(word.to_float(), type)
