extends RefCounted
## The rules that hold where the character is.

const Space := preload("../physics/space.gd")
const Kind := CoyoteZone.Kind


## Those of [param things] that act on the box, in their order.
static func acting_on(things: Array[CoyoteThing], space: Space, box: CoyoteBox, facing: int) -> Array[CoyoteZone]:
	var near := _zones_among(things)
	if near.is_empty():
		return near
	near.sort_custom(func(a: CoyoteZone, b: CoyoteZone) -> bool: return b.is_greater_than(a))
	var underfoot := CoyoteBox.new(box.left + space.grain, box.bottom - space.grain, box.right - space.grain, box.bottom - space.grain)
	var acting: Array[CoyoteZone] = []
	for zone in near:
		if not zone.acts_on_ground():
			if zone.box().holds(_middle_of(box, facing, space), (box.bottom + box.top) / 2):
				acting.append(zone)
		elif zone.box().overlaps(underfoot) and not space.touching(box, Space.DOWN).is_empty():
			# Two stretches of ice that meet under the feet are not twice as slippery.
			acting.assign(acting.filter(func(other: CoyoteZone) -> bool: return other.kind != zone.kind))
			acting.append(zone)
	return acting


## Lays [param zones] on [param rules].
static func apply(zones: Array[CoyoteZone], space: Space, box: CoyoteBox, facing: int, rules: CoyoteRules) -> void:
	for zone in zones:
		rules.apply(zone.modifier, zone.kind)
		if zone.kind == Kind.WATER:
			rules.is_in_water = true
			rules.water_depth = _surface_of(zone, space, _middle_of(box, facing, space)) - (box.bottom + box.top) / 2


# On the very edge of a zone, it is on the side that it faces.
static func _middle_of(box: CoyoteBox, facing: int, space: Space) -> float:
	return box.middle() + facing * space.grain / 16


# Pools that are stacked have one surface.
static func _surface_of(pool: CoyoteZone, space: Space, x: float) -> float:
	var surface := pool.box().top
	for zone in _zones_among(space.things_in(CoyoteBox.new(x, surface, x, surface), space.feeler)):
		var water := zone.box()
		if zone.kind == Kind.WATER and water.holds(x, surface + space.grain):
			return _surface_of(zone, space, x)
	return surface


static func _zones_among(things: Array[CoyoteThing]) -> Array[CoyoteZone]:
	var zones: Array[CoyoteZone] = []
	for thing in things:
		if thing is CoyoteZone:
			zones.append(thing)
	return zones
