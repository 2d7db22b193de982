extends SceneTree
## Changes a character's tuning file in each way that tuning_watcher.gd must cope with, and prints what it took up.

const PATH := "res://watched.tres"

var results := {}
var changes := 0
var character := CoyoteCharacter.new()


func _initialize() -> void:
	# An error in this script would otherwise leave Godot running.
	create_timer(120).timeout.connect(quit)
	await process_frame
	var text := FileAccess.get_file_as_string(PATH)
	var tuning: CoyoteTuning = load(PATH)
	character.tuning = tuning
	character.position = Vector2(40, -500)
	root.add_child(character)
	var second := CoyoteCharacter.new()
	second.tuning = tuning
	second.free()
	paused = true
	tuning.coyote_time = 0.25
	tuning.changed.connect(func() -> void: changes += 1)

	await write("untouched", text)
	text = with(with(text, "top_speed", "111.0"), "air_jumps", "3")
	await write("two values", text)
	text = with(text, "top_speed", "222.0")
	await write("again at once", text)
	await write("cut in a number", text.left(text.find("222.0") + 2))
	await write("cut between lines", text.left(text.find("top_speed")))
	await write("cut in the last line", with(text, "top_speed", "5.0").left(-20))
	await write("empty", "")
	await write("no number", with(text, "top_speed", "fast"))
	await write("set twice", with(text, "top_speed", "1.0\ntop_speed = 2.0"))
	DirAccess.remove_absolute(PATH)
	await look("missing")
	text = with(text, "tile_size", "64.0")
	await write("tile size", text.replace("\n", "\r\n"))
	await write("left out", text.replace("top_speed = 222.0\n", ""))
	results["place"] = [character.position.x, character.position.y]
	results["own value"] = tuning.coyote_time
	store(FileAccess.get_file_as_string("res://old.tres"))
	await wait()
	var old: CoyoteTuning = load("res://old.tres")
	results["older file"] = [tuning.tile_size, tuning.swim_speed / old.swim_speed]
	results["default"] = CoyoteTuning.new().top_speed

	paused = false
	character.free()
	tuning = null
	await wait()
	results["watchers"] = get_meta_list().size()

	# It was loaded, and then changed, before any character had it.
	tuning = load(PATH)
	await create_timer(1.0).timeout
	store(with(text, "top_speed", "333.0"))
	character = CoyoteCharacter.new()
	character.tuning = tuning
	results["late"] = tuning.top_speed
	character.free()
	print("results: ", JSON.stringify(results))
	quit()


func with(text: String, field: String, value: String) -> String:
	return RegEx.create_from_string("(?m)^%s = .*" % field).sub(text, "%s = %s" % [field, value])


func store(text: String) -> void:
	FileAccess.open(PATH, FileAccess.WRITE).store_string(text)


func write(label: String, text: String) -> void:
	store(text)
	await look(label)


func wait() -> void:
	var end := Time.get_ticks_msec() + 60
	while Time.get_ticks_msec() < end:
		await process_frame
	await process_frame
	await process_frame


func look(label: String) -> void:
	changes = 0
	await wait()
	results[label] = [character.tuning.top_speed, character.air_jumps_left, character.tuning.tile_size, changes]
