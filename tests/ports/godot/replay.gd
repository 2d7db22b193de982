extends CoyoteBody
## Answers from the rows of a trace. A copy, which runs ahead, has the rows after the tick's own.

const OUTPUTS := 17

var columns: Dictionary[String, int] = {}
var lines: PackedStringArray
var out: PackedFloat64Array
var rate := 0.0
var row := 0:
	set(value):
		row = value
		_cells = lines[row].split(",")
var _cells: PackedStringArray


func has(name: String) -> bool:
	return not _cells[columns[name]].is_empty()


func text(name: String) -> String:
	return _cells[columns[name]]


func number(name: String) -> float:
	var cell := _cells[columns[name]]
	return cell.substr(1).hex_decode().decode_double(0) if cell.begins_with("#") else cell.to_float()


func ground(_state: CoyoteState) -> Ground:
	if not has("groundFirm"):
		return null
	var found := Ground.new()
	found.firm = number("groundFirm") == 1
	found.vx = number("groundVx")
	found.vy = number("groundVy")
	found.slope = number("groundSlope")
	return found


func wall(_state: CoyoteState, side: int) -> Wall:
	var name := "right" if side > 0 else "left"
	if not has(name + "Gap"):
		return null
	var found := Wall.new()
	found.gap = number(name + "Gap")
	found.vx = number(name + "Vx")
	found.vy = number(name + "Vy")
	found.hazard_ahead = has(name + "Hazard")
	return found


func ladder(_state: CoyoteState, below: bool) -> Ladder:
	var name := "below" if below else "ladder"
	if not has(name + "Top"):
		return null
	var found := Ladder.new()
	found.to_middle = number(name + "Middle")
	found.to_top = number(name + "Top")
	return found


func ledge(_state: CoyoteState) -> Ledge:
	if not has("ledgeTop"):
		return null
	var found := Ledge.new()
	found.gap = number("ledgeGap")
	found.to_top = number("ledgeTop")
	found.vx = number("ledgeVx")
	found.vy = number("ledgeVy")
	found.has_room = has("ledgeRoom")
	return found


func blocked_beside(_state: CoyoteState, side: int, _nudges: CoyoteNudges) -> bool:
	return has("blockedRight" if side > 0 else "blockedLeft")


func blocked_above(_state: CoyoteState, _nudges: CoyoteNudges) -> bool:
	return has("blockedAbove")


func fits(_lowered: float) -> bool:
	return has("canStand")


func move(state: CoyoteState, dx: float, dy: float, nudges: CoyoteNudges) -> float:
	note(0, [dx * rate, dy * rate])
	note(2, [nudges.sideways(1, -1), nudges.sideways(1, 1), nudges.sideways(-1, -1), nudges.sideways(-1, 1)])
	note(6, [nudges.up(-1), nudges.up(1), nudges.down(-1), nudges.down(1)])
	state.events |= int(number("touched"))
	var rise := number("rise")
	if number("ahead") > 0:
		row += 1
	return rise


func copy() -> CoyoteBody:
	var script: GDScript = get_script()
	var other: CoyoteBody = script.new()
	other.columns = columns
	other.lines = lines
	other.out = out
	other.rate = rate
	other.row = row + 1
	return other


func note(first: int, values: PackedFloat64Array) -> void:
	for index in values.size():
		out[(row - 1) * OUTPUTS + first + index] = values[index]
