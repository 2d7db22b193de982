@tool
extends EditorPlugin
## Changes a tuning's tile size in the editor, as its inspector does, and prints what came of it as JSON.


func _enter_tree() -> void:
	var tuning: Resource = load("res://tunings/sparse.tres")
	var results := {loaded = values(tuning), copied = values(tuning.duplicate())}
	var history := UndoRedo.new()
	for size: float in [7.0, 48.0]:
		history.create_action("Set tile_size")
		history.add_do_property(tuning, &"tile_size", size)
		history.add_undo_property(tuning, &"tile_size", tuning.get(&"tile_size"))
		history.commit_action()
	results.changed = values(tuning)
	for property in tuning.get_property_list():
		if property.name == "top_speed":
			results.slider = property.hint_string
	ResourceSaver.save(tuning, "res://tunings/changed.tres")
	history.undo()
	history.undo()
	history.free()
	results.undone = values(tuning)
	results.reloaded = values(ResourceLoader.load("res://tunings/changed.tres", "", ResourceLoader.CACHE_MODE_IGNORE))
	print("editor: ", JSON.stringify(results, "", false, true))


func values(tuning: Resource) -> Dictionary:
	var found := {}
	for property in tuning.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_STORAGE:
			found[property.name] = tuning.get(property.name)
	return found
