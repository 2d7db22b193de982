@tool
class_name CoyoteTuning
extends Resource
## The feel of a [CoyoteCharacter], in pixels and seconds. Drop its file on the Coyote playground to tune it there.
##
## The values are generated from the playground's table of parameters. Leave their defaults as they are: Godot saves only
## what differs from them, and the playground counts on that.

# TABLES

# Until then, what is set comes from a file or from the original of a copy.
var _is_loaded := false
var _has_later_values := false
# A value, and the tile size that it was made for. Rescaling always starts from these, so that undoing it is exact.
var _originals := {}

## The pixels to a tile that the other values are for. Changing it in the inspector rescales them, so the feel is kept.
## A script does that with [method rescale].
@export_range(1, 256, 1, "or_greater", "hide_slider", "suffix:px") var tile_size := CLASS_TILE_SIZE:
	set(value):
		if Engine.is_editor_hint() and _is_loaded and value > 0 and value != tile_size:
			_scale_lengths(LENGTHS, tile_size, value)
			notify_property_list_changed.call_deferred()
		tile_size = value
		emit_changed()
# FIELDS


func _init() -> void:
	# For a tuning that was made in the editor, which has no last line to go by.
	if Engine.is_editor_hint():
		set_deferred(&"_is_loaded", true)


# The playground's metadata is the last line of its files.
func _set(property: StringName, _value: Variant) -> bool:
	if property == &"metadata/playground" and not _is_loaded:
		_is_loaded = true
		# A file that never knew of these cannot have meant defaults that are for another tile size.
		if not _has_later_values:
			_scale_lengths(LATER_LENGTHS, CLASS_TILE_SIZE, tile_size)
	return false


# The inspector holds a value within its slider's range.
func _validate_property(property: Dictionary) -> void:
	var field: StringName = property.name
	if tile_size == SLIDER_TILE_SIZE or field not in LENGTHS:
		return
	var hint: String = property.hint_string
	var parts := hint.split(",")
	for end in 2:
		parts[end] = String.num(parts[end].to_float() * tile_size / SLIDER_TILE_SIZE, 2)
	property.hint_string = ",".join(parts)


## Makes it the same feel at [param pixels] to a tile: every length, speed and acceleration changes with the tile size.
func rescale(pixels: float) -> void:
	if not pixels > 0:
		push_error("A CoyoteTuning's tile size must be more than 0, not %s." % pixels)
		return
	if not (Engine.is_editor_hint() and _is_loaded):
		_scale_lengths(LENGTHS, tile_size, pixels)
	tile_size = pixels


# It tells of no change, as the values are at odds with each other until the last.
func _scale_lengths(fields: Array[StringName], from: float, to: float) -> void:
	if not from > 0:
		return
	var was_blocking := is_blocking_signals()
	set_block_signals(true)
	for field in fields:
		var value: float = get(field)
		var original: PackedFloat64Array = _originals.get(field, PackedFloat64Array([value, from]))
		if original[0] * (from / original[1]) != value:
			original = [value, from]
		_originals[field] = original
		set(field, original[0] * (to / original[1]))
	set_block_signals(was_blocking)
