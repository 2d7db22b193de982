extends Node
## Gives the game's tuning to the [CoyoteCharacter] that is its parent, unless that has one.
##
## character.tscn cannot name the file itself, since a game that has only the addon's folder may lack it.

## In order. A tuning inside the addon's folder is one that a game has been using, so it comes first.
const PLACES: Array[String] = ["res://addons/coyote/tuning.tres", "res://tuning.tres"]

static var _has_told := false

var _default: CoyoteTuning


# This comes before the character enters the tree, so a script that has just made one can read its tuning.
func _notification(what: int) -> void:
	var character := get_parent() as CoyoteCharacter if what == NOTIFICATION_PARENTED else null
	if character != null and character.tuning == null:
		var tunings := _tunings()
		character.tuning = CoyoteTuning.new() if tunings.is_empty() else tunings[0]
		_default = character.tuning if tunings.is_empty() else null


func _ready() -> void:
	var character := get_parent() as CoyoteCharacter
	if _has_told or character == null or character.tuning == null or not OS.is_debug_build():
		return
	_has_told = true
	if character.tuning == _default:
		print("Coyote has its default feel. For yours, copy the export's tuning.tres to %s." % PLACES[1])
	elif character.tuning.resource_path == PLACES[0] and _tunings().size() > 1:
		print("Coyote uses %s. To use %s instead, delete the first." % PLACES)


static func _tunings() -> Array[CoyoteTuning]:
	var found: Array[CoyoteTuning] = []
	for place in PLACES:
		# A game may have a resource of its own by that name.
		var tuning := load(place) as CoyoteTuning if ResourceLoader.exists(place) else null
		if tuning != null:
			found.append(tuning)
	return found
