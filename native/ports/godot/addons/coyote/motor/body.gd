class_name CoyoteBody
extends RefCounted
## What the motor asks of collision. This one is empty space, and [CoyotePhysicsBody] answers from Godot's physics.
##
## Lengths are in pixels, up is positive, and a side is 1 for right or -1 for left.


## What is under the feet.
class Ground:
	## False if all of it can be dropped through.
	var firm := false
	var vx := 0.0
	var vy := 0.0
	## Its rise for each pixel to the right.
	var slope := 0.0


## An upright face within reach of a wall jump.
class Wall:
	## 0 if the box touches it.
	var gap := 0.0
	var vx := 0.0
	var vy := 0.0
	## A hop over its top would end in a hazard, so a climb stops here.
	var hazard_ahead := false


class Ladder:
	## From the middle of the box.
	var to_middle := 0.0
	## From the feet.
	var to_top := 0.0


## The top corner of a wall.
class Ledge:
	var gap := 0.0
	## From the feet.
	var to_top := 0.0
	var vx := 0.0
	var vy := 0.0
	## The box can hang, climb up and stand there, and touch no hazard.
	var has_room := false


## This, [method wall], [method ladder] and [method ledge] give null if there is none.
func ground(_state: CoyoteState) -> Ground:
	return null


func wall(_state: CoyoteState, _side: int) -> Wall:
	return null


## The ladder that the box is at, or with [param _below], the one that goes down from its feet.
func ladder(_state: CoyoteState, _below: bool) -> Ladder:
	return null


## The highest that the character faces and touches, from its feet up to its hands' reach above its head.
func ledge(_state: CoyoteState) -> Ledge:
	return null


## Whether something stops the box from going that way. What a nudge gets past does not.
func blocked_beside(_state: CoyoteState, _side: int, _nudges: CoyoteNudges) -> bool:
	return false


func blocked_above(_state: CoyoteState, _nudges: CoyoteNudges) -> bool:
	return false


## Whether the box has room to be shorter than standing by only [param _lowered].
func fits(_lowered: float) -> bool:
	return true


## Puts the feet just below ground that is not firm.
func drop_through(_state: CoyoteState) -> void:
	pass


## Moves the box, sliding along what it meets, and returns how far it rose. It adds what it touched to the state's events.
func move(_state: CoyoteState, _dx: float, dy: float, _nudges: CoyoteNudges) -> float:
	return dy


## A body that can move without changing the game. The motor runs one ahead to see whether a landing will serve a press.
func copy() -> CoyoteBody:
	return self
