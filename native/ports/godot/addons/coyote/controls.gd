class_name CoyoteControls
extends Resource
## The input actions that a [CoyoteCharacter] reads. For a second player, make one with other names.
##
## An action that keeps its usual name, and is not in the project's input map, gets the playground's keys and buttons. An
## empty name is never pressed.

const DefaultActions := preload("default_actions.gd")

@export var move_left := &"move_left"
@export var move_right := &"move_right"
@export var move_up := &"move_up"
@export var move_down := &"move_down"
@export var jump := &"jump"
@export var dash := &"dash"
@export var run := &"run"
@export var grab := &"grab"


## For a game that has its own names for the three actions that every tuning needs.
static func named(left: StringName, right: StringName, jumps: StringName) -> CoyoteControls:
	var controls := CoyoteControls.new()
	controls.move_left = left
	controls.move_right = right
	controls.jump = jumps
	return controls


## Makes sure that each action exists, so that reading it is no error.
func add_missing_actions() -> void:
	for action: StringName in [move_left, move_right, move_up, move_down, jump, dash, run, grab]:
		if InputMap.has_action(action):
			continue
		InputMap.add_action(action, DefaultActions.DEAD_ZONE)
		var events := DefaultActions.events_for(action)
		if events.is_empty() and not action.is_empty():
			push_warning('The input map has no action "%s", so Coyote never sees it pressed.' % action)
		for event in events:
			InputMap.action_add_event(action, event)
