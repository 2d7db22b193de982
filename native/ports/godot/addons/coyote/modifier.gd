class_name CoyoteModifier
extends Resource
## Changes to a tuning, and a flow. A character lays it on its own copy of the rules, so taking it away leaves no trace.


class Adjustment:
	var field: StringName
	## Or else it sets.
	var scales := false
	var value := 0.0


## In order. Each is a name from [CoyoteTuning], then [code]=[/code] and a value or [code]*[/code] and a factor:
## [code]gravity*0.4[/code], [code]air_jumps=2[/code], [code]glide=true[/code]. A result is held within the playground's
## range. The size of the box and the tick rate cannot be changed.
@export var changes := PackedStringArray()
## A speed that carries the character along, with y down.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var flow := Vector2.ZERO

var _read := PackedStringArray()
var _adjustments: Array[Adjustment] = []
var _has_fault := false


## [member changes], as they were understood. One that was not is reported once, and left out.
func adjustments() -> Array[Adjustment]:
	if changes != _read:
		_read = changes.duplicate()
		_adjustments = []
		_has_fault = false
		for change in changes:
			var adjustment := Adjustment.new()
			var fault := _read_change(change, adjustment)
			if not fault.is_empty():
				push_error('A CoyoteModifier cannot make the change "%s": %s.' % [change, fault])
				_has_fault = true
			elif adjustment.field not in CoyoteTables.UNUSED:
				_adjustments.append(adjustment)
	return _adjustments


## Whether all of [member changes] were understood.
func is_understood() -> bool:
	adjustments()
	return not _has_fault


# Fills in "adjustment", and returns what is wrong with the change, if anything.
static func _read_change(change: String, adjustment: Adjustment) -> String:
	adjustment.scales = "*" in change
	var parts := change.split("*" if adjustment.scales else "=")
	if parts.size() != 2:
		return "it is not like gravity*0.5 or air_jumps=2"
	adjustment.field = parts[0].strip_edges()
	var number := parts[1].strip_edges().replace("true", "1").replace("false", "0")
	if adjustment.field in CoyoteTables.UNUSED:
		return ""
	if adjustment.field not in CoyoteTables.RANGES:
		return "a tuning has no such value that can be changed"
	if not number.is_valid_float():
		return "it does not end in a number, true or false"
	adjustment.value = number.to_float()
	return ""
