extends RefCounted
## Chooses which of a game's animations shows a pose.

## What games call each pose, best first, in lower case and with nothing between the words.
const COMMON := {
	&"idle": ["stand", "standing", "idling", "still", "rest", "stop", "default"],
	&"run": ["running", "walk", "walking", "move", "moving", "sprint", "jog"],
	&"jump": ["jumping", "jumpup", "rise", "rising", "air", "inair", "airborne", "midair", "leap", "hop"],
	&"fall": ["falling", "jumpdown", "jumpfall", "descend"],
	&"wall": ["wallslide", "wallsliding", "wallcling", "wallgrab", "cling", "walljump"],
	&"climb": ["climbing", "wallclimb"],
	&"ladder": ["ladderclimb", "climbladder"],
	&"ledge": ["ledgegrab", "ledgehang", "edgegrab", "hang", "hanging"],
	&"dash": ["dashing", "airdash"],
	&"crouch": ["crouching", "duck", "ducking", "crawl", "squat"],
	&"glide": ["gliding", "float", "hover"],
	&"pound": ["groundpound", "slam", "stomp"],
	&"swim": ["swimming"],
	&"dead": ["death", "die", "dying", "died", "hurt", "hit"],
}
## What is shown for a pose that has no animation, as in the playground.
const STAND_INS := {
	&"fall": &"jump",
	&"wall": &"fall",
	&"climb": &"wall",
	&"ladder": &"climb",
	&"ledge": &"climb",
	&"glide": &"fall",
	&"pound": &"fall",
	&"swim": &"fall",
	&"dash": &"run",
	&"crouch": &"idle",
	&"jump": &"idle",
	&"run": &"idle",
	&"dead": &"idle",
}
## Godot makes these by itself.
const BUILT_IN: Array[String] = ["default", "RESET"]
const FILLERS: Array[String] = ["anim", "animation", "loop"]

## As they were given.
var names: PackedStringArray

var _by_spelling := {}
# A sprite may ask on every frame.
var _answers := {}


func _init(all: PackedStringArray) -> void:
	names = all
	var fillers := FILLERS + _shared_words(all)
	for animation in all:
		_by_spelling.get_or_add(_spelling_of(animation, []), animation)
	for animation in all:
		_by_spelling.get_or_add(_spelling_of(animation, fillers), animation)


## The animation that is for this very pose, or has this name. It is empty if there is none.
func find(pose: StringName, map := {}) -> StringName:
	# A key may be a String or a StringName, which not every Godot takes for the same.
	var mapped := str(map.get(pose, map.get(String(pose), "")))
	var question := mapped + "/" + pose
	if question not in _answers:
		var common: Array = COMMON.get(pose, [])
		_answers[question] = _first_of([mapped, pose] + common)
	return _answers[question]


## As [method find], or else that of the nearest pose that has one.
func nearest(pose: StringName, map := {}) -> StringName:
	var found := find(pose, map)
	if found != &"" or pose not in STAND_INS:
		return found
	var stand_in: StringName = STAND_INS[pose]
	return nearest(stand_in, map)


## How many poses have an animation of their own, other than one that Godot made.
func count_poses() -> int:
	var count := 0
	for pose: StringName in COMMON:
		count += 0 if String(find(pose)) in ["", "default"] else 1
	return count


func _first_of(candidates: Array) -> StringName:
	for wanted: String in candidates:
		if wanted in names:
			return wanted
		var found: String = _by_spelling.get(_spelling_of(wanted, []), "") if wanted != "" else ""
		if found != "":
			return found
	return &""


# Such as "hero" in hero_idle and hero_run.
static func _shared_words(all: PackedStringArray) -> Array[String]:
	var lists: Array[PackedStringArray] = []
	for animation in all:
		if animation not in BUILT_IN:
			lists.append(_words_of(animation))
	var shared: Array[String] = []
	if lists.size() > 1:
		for word in lists[0]:
			if lists.all(func(words: PackedStringArray) -> bool: return word in words):
				shared.append(word)
	return shared


# What comes before a slash is an AnimationPlayer's library.
static func _words_of(animation: String) -> PackedStringArray:
	return animation.get_file().replace("-", "_").replace(".", "_").to_snake_case().replace(" ", "_").split("_", false)


static func _spelling_of(animation: String, without: Array) -> String:
	var spelling := ""
	for word in _words_of(animation):
		spelling += "" if word in without else word
	return spelling
