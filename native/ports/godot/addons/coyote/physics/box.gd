class_name CoyoteBox
extends RefCounted
## An upright box in the world, in pixels with [b]y up[/b], as the motor has it. It never changes.
##
## A [Rect2] has only 32 bits, which would add up to a visible error over a run.

var left: float
var bottom: float
var right: float
var top: float


func _init(low_x: float, low_y: float, high_x: float, high_y: float) -> void:
	left = low_x
	bottom = low_y
	right = high_x
	top = high_y


func moved(dx: float, dy: float) -> CoyoteBox:
	return CoyoteBox.new(left + dx, bottom + dy, right + dx, top + dy)


## [param way] is one of the four directions, with y up.
func shifted(way: Vector2i, distance: float) -> CoyoteBox:
	return moved(way.x * distance, way.y * distance)


func grown(x: float, y: float) -> CoyoteBox:
	return CoyoteBox.new(left - x, bottom - y, right + x, top + y)


## The smallest box that holds both.
func joined(other: CoyoteBox) -> CoyoteBox:
	return CoyoteBox.new(
		minf(left, other.left), minf(bottom, other.bottom), maxf(right, other.right), maxf(top, other.top)
	)


## Boxes that only touch do not.
func overlaps(other: CoyoteBox) -> bool:
	return left < other.right and other.left < right and bottom < other.top and other.bottom < top


## Its left and bottom edges are in it, and the others are not.
func holds(x: float, y: float) -> bool:
	return left <= x and x < right and bottom <= y and y < top


## How far along [param way] its leading face is.
func face(way: Vector2i) -> float:
	return right if way.x > 0 else -left if way.x < 0 else top if way.y > 0 else -bottom


func middle() -> float:
	return (left + right) / 2
