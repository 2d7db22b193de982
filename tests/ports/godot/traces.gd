extends SceneTree
## Replays each NAME.csv in res://traces on the motor, with NAME.tres, and writes NAME.out as tests/ports/traces.ts reads it.

const Replay := preload("replay.gd")


func _initialize() -> void:
	for file in DirAccess.get_files_at("res://traces"):
		if file.get_extension() == "csv":
			_replay("res://traces/" + file.get_basename())
	quit()


func _replay(path: String) -> void:
	var tuning: CoyoteTuning = load(path + ".tres")
	var rules := CoyoteRules.from(tuning)
	var body := Replay.new()
	body.lines = FileAccess.get_file_as_string(path + ".csv").split("\n")
	body.rate = rules.tick_rate
	for name in body.lines[0].split(","):
		body.columns[name] = body.columns.size()
	var rows := body.lines.size() - 2
	body.out.resize(rows * Replay.OUTPUTS)
	body.out.fill(NAN)
	var state := CoyoteState.new()
	var input := CoyoteInput.new()
	for row in range(1, rows + 1):
		body.row = row
		if body.number("ahead") > 0:
			continue
		rules.clear_modifiers()
		CoyoteMotor.push(rules, body.number("pushX"), body.number("pushY"), state)
		if body.has("stomp"):
			state.stomp_is_due = true
		if body.has("refill"):
			state.refill()
		for zone in body.text("zones").split(";", false):
			_apply(zone.split(" "), rules)
		rules.is_in_water = body.has("waterDepth")
		rules.water_depth = body.number("waterDepth")
		input.x = body.number("x")
		input.y = body.number("y")
		input.jump_down = body.number("jumpDown") == 1
		input.jump_up = body.number("jumpUp") == 1
		input.dash_down = body.number("dashDown") == 1
		input.run = body.number("run") == 1
		input.grab = body.number("grab") == 1
		if body.has("driveVx"):
			var falls := body.number("driveFalls") == 1
			var crouches := body.number("driveCrouches") == 1
			CoyoteMotor.drive(rules, body, input, state, body.number("driveVx"), body.number("driveVy"), falls, crouches)
		else:
			CoyoteMotor.tick(rules, body, input, state)
		body.note(10, [state.vx, state.vy, state.mode, state.facing, state.lowered, state.events, state.pose()])
		if state.events & CoyoteEvent.DIED:
			var jump_held := state.jump_held
			state = CoyoteState.new()
			state.jump_held = jump_held
	FileAccess.open(path + ".out", FileAccess.WRITE).store_buffer(body.out.to_byte_array())


func _apply(words: PackedStringArray, rules: CoyoteRules) -> void:
	var modifier := CoyoteModifier.new()
	modifier.flow = Vector2(words[1].to_float(), -words[2].to_float())
	for change in words.slice(3):
		var field := change.get_slice("=", 0).get_slice("*", 0)
		modifier.changes.append(field.to_snake_case() + change.trim_prefix(field))
	rules.apply(modifier, CoyoteTables.ZoneKind[words[0].to_upper()])
