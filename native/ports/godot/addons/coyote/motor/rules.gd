@tool
class_name CoyoteRules
extends CoyoteTuning
## A copy of a tuning, with the abilities that a level turns on and off, its times in ticks, and any modifiers on top.

## No combination of boosts takes either speed past this, in tiles/s.
const SPEED_LIMIT := 400.0
## How long a plank or ladder that was dropped from is ignored, in seconds.
const DROP_TIME := 0.3
## In tiles/s, each way.
const MOST_FLOW := 100.0

## The length of a tick, in seconds.
var dt := 1.0 / 60
## The speed that carries the character along, in px/s with y up.
var flow_x := 0.0
var flow_y := 0.0
var is_in_water := false
## Of the middle of the box.
var water_depth := 0.0

# Of a tuning. They are slow to list.
static var _fields: Array[StringName] = []

# What each value that has been modified was before.
var _plain := {}
var _plain_flow_x := 0.0
var _plain_flow_y := 0.0


## [param lasting] are [CoyoteModifier]s that become a part of the rules, which [method clear_modifiers] leaves.
static func from(
	tuning: CoyoteTuning, with: Array[Ability] = [], without: Array[Ability] = [], lasting: Array = []
) -> CoyoteRules:
	var rules := CoyoteRules.new()
	if _fields.is_empty():
		for property in CoyoteTuning.new().get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				_fields.append(property.name)
	for field in _fields:
		rules.set(field, tuning.get(field))
	for ability: String in Ability:
		var field := ability.to_lower()
		if Ability[ability] in without:
			rules.set(field, 0)
		elif Ability[ability] in with and not rules.get(field):
			rules.set(field, 1)
	rules.dt = 1.0 / rules.tick_rate
	for modifier: CoyoteModifier in lasting:
		rules.apply(modifier)
	rules._plain.clear()
	rules._plain_flow_x = rules.flow_x
	rules._plain_flow_y = rules.flow_y
	return rules


## Lays a modifier on top, with whatever a zone of that kind does besides. It may be null.
func apply(modifier: CoyoteModifier, kind := CoyoteTables.ZoneKind.CUSTOM) -> void:
	# What the modifier itself says comes first, so that one stretch of ice can have its own grip.
	if modifier != null:
		for adjustment in modifier.adjustments():
			_adjust(adjustment)
	var instant := maxf(top_speed, run_speed if run_button else 0.0) * tick_rate
	for row in CoyoteTables.GRIPS:
		if row[0] == kind:
			_modify(row[1], minf(_number(row[1]), instant) * _number(row[2]))
	for row in CoyoteTables.SCALES:
		if row[0] == kind:
			_modify(row[1], _number(row[1]) * _number(row[2]))
	if modifier == null:
		return
	var strength := 1.0
	for row in CoyoteTables.FLOWS:
		if row[0] == kind:
			strength = _number(row[1])
	var most := MOST_FLOW * tile_size
	flow_x = clampf(flow_x + modifier.flow.x * strength, -most, most)
	flow_y = clampf(flow_y - modifier.flow.y * strength, -most, most)


## Puts back every value exactly as it was.
func clear_modifiers() -> void:
	if not _plain.is_empty():
		for field: StringName in _plain:
			set(field, _plain[field])
		_plain.clear()
	flow_x = _plain_flow_x
	flow_y = _plain_flow_y
	is_in_water = false
	water_depth = 0.0


## The ticks that a window covers: its event's tick and the ones after it, whatever the rounding of [param seconds].
func ticks_in(seconds: float) -> int:
	return ceili(seconds * tick_rate - 1e-6)


## A press always counts on its own tick.
func buffer_ticks() -> int:
	return maxi(ticks_in(jump_buffer_time), 1)


func speed_limit() -> float:
	return SPEED_LIMIT * tile_size


func _adjust(adjustment: CoyoteModifier.Adjustment) -> void:
	var limits: Array = CoyoteTables.RANGES[adjustment.field]
	var unit := tile_size if limits[2] else 1.0
	var least: float = limits[0]
	var most: float = limits[1]
	var wanted := _number(adjustment.field) * adjustment.value if adjustment.scales else adjustment.value
	_modify(adjustment.field, clampf(wanted, least * unit, most * unit))


# "field" is a name out of a table.
func _number(field: Variant) -> float:
	var key: StringName = field
	return type_convert(get(key), TYPE_FLOAT)


# A count is rounded down, and a switch is on unless it comes to 0.
func _modify(field: Variant, value: float) -> void:
	var key: StringName = field
	var plain: Variant = _plain.get_or_add(key, get(key))
	set(key, type_convert(value, typeof(plain)))
