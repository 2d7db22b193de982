class_name CoyoteInput
extends RefCounted
## One tick's input.

## From -1 to 1. Right is positive.
var x := 0.0
## From -1 to 1. Up is positive.
var y := 0.0
## True on the tick that jump is pressed.
var jump_down := false
## True on the tick that jump is let go. With [member jump_down], it is a tap.
var jump_up := false
## True on the tick that dash is pressed.
var dash_down := false
## True on every tick that run is held.
var run := false
## True on every tick that grab is held.
var grab := false


## A stick must be tilted half way to count as holding up or down.
func holds_up() -> bool:
	return y >= 0.5


func holds_down() -> bool:
	return y <= -0.5


## [param side] is 1 for right and -1 for left.
func holds_toward(side: int) -> bool:
	return signf(x) == side


func drop_presses() -> void:
	jump_down = false
	jump_up = false
	dash_down = false


## The same input, without its presses.
func held() -> CoyoteInput:
	var rest := CoyoteInput.new()
	rest.x = x
	rest.y = y
	rest.run = run
	rest.grab = grab
	return rest
