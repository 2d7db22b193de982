extends RefCounted
## The blocks that a character has set crumbling, and the blocks, refills and enemies that it has sent away for a time.

## With more than this, the oldest comes back early.
const CAPACITY := 32


class Absence:
	## It has [code]is_gone[/code] and the signal [code]returned[/code].
	var thing: Node2D
	var ticks_left := 0
	var is_gone := false


## Signals that are still to be emitted.
var news: Array[Callable] = []

# Oldest first.
var _list: Array[Absence] = []


## Call it once a tick. It returns whether a block gave way.
func count_down(rules: CoyoteRules, box: CoyoteBox) -> bool:
	if _list.is_empty():
		return false
	var has_crumbled := false
	for index in range(_list.size() - 1, -1, -1):
		var absence := _list[index]
		if not is_instance_valid(absence.thing):
			_list.remove_at(index)
		elif absence.ticks_left > 1:
			absence.ticks_left -= 1
		elif not absence.is_gone:
			_take_away(absence, rules)
			has_crumbled = true
		elif not _is_in_the_way(absence, rules, box):
			_bring_back(index)
	return has_crumbled


func crack(block: CoyoteCrumblingBlock, rules: CoyoteRules, box: CoyoteBox) -> void:
	_add(block, rules, box).ticks_left = rules.ticks_in(rules.crumble_time)
	block.is_cracked = true
	news.append(block.emit_signal.bind(&"cracked"))


func send_away(thing: Node2D, rules: CoyoteRules, box: CoyoteBox) -> void:
	_take_away(_add(thing, rules, box), rules)


func bring_all_back() -> void:
	while not _list.is_empty():
		_bring_back(0)


func _add(thing: Node2D, rules: CoyoteRules, box: CoyoteBox) -> Absence:
	_list.assign(_list.filter(func(each: Absence) -> bool: return is_instance_valid(each.thing) and each.thing != thing))
	if _list.size() == CAPACITY:
		var oldest := 0
		while oldest < CAPACITY - 1 and _list[oldest].thing is CoyoteCrumblingBlock and _is_in_the_way(_list[oldest], rules, box):
			oldest += 1
		_bring_back(oldest)
	var absence := Absence.new()
	absence.thing = thing
	_list.append(absence)
	return absence


func _take_away(absence: Absence, rules: CoyoteRules) -> void:
	absence.ticks_left = rules.ticks_in(rules.return_time)
	absence.is_gone = true
	absence.thing.set(&"is_gone", true)
	if absence.thing is CoyoteCrumblingBlock:
		news.append(absence.thing.emit_signal.bind(&"crumbled"))


func _bring_back(index: int) -> void:
	var absence: Absence = _list.pop_at(index)
	if is_instance_valid(absence.thing):
		absence.thing.set(&"is_gone", false)
		news.append(absence.thing.emit_signal.bind(&"returned"))


# A block or an enemy does not come back onto the character.
static func _is_in_the_way(absence: Absence, rules: CoyoteRules, box: CoyoteBox) -> bool:
	if absence.thing is CoyoteCrumblingBlock:
		# The box may be touching it, to within the physics' grain.
		var slack := rules.tile_size / 1024
		return (absence.thing as CoyoteCrumblingBlock).box().grown(-slack, -slack).overlaps(box)
	if absence.thing is CoyoteEnemy:
		return (absence.thing as CoyoteEnemy).box().grown(rules.tile_size, rules.tile_size).overlaps(box)
	return false
