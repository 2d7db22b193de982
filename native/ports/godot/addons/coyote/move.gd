class_name CoyoteMove
extends RefCounted
## A move of your own. Extend it, and give one to [method CoyoteCharacter.add_move].
##
## While it runs, it says what the character's velocity is. Collision, platforms, triggers and things act as ever.

## The character's pose while it runs. When this is empty, the character has its usual ones.
var pose := &""
## Whether gravity acts on the velocity.
var falls := false
## Whether the character crouches on the ground, if its tuning can.
var crouches := false


## Whether it begins now. It is asked before each tick in which no move of yours is running.
func starts(_character: CoyoteCharacter, _input: CoyoteInput) -> bool:
	return false


func begin(_character: CoyoteCharacter) -> void:
	pass


## Before each of its ticks, which is [param _seconds] long. Set the character's velocity or its position here.
## [code]false[/code] hands back: that tick is an ordinary one, from the velocity that the move left.
func step(_character: CoyoteCharacter, _input: CoyoteInput, _seconds: float) -> bool:
	return false


## Once for each [method begin], also when a death, a knockback or another move ends it.
func end(_character: CoyoteCharacter) -> void:
	pass
