class_name CoyoteTrigger
extends Area2D
## An area that does something to a [CoyoteCharacter], on the very tick that it is touched. Give it a collision shape.

enum Kind {
	## Kills.
	HAZARD,
	## Throws the character up at the tuning's spring speed.
	SPRING,
	## The character respawns with its feet at the middle of this area's bottom edge.
	CHECKPOINT,
	## Finishes the run, once.
	GOAL,
	## Can be climbed. To stand on its top, put a one-way collider there.
	LADDER,
}

const Shapes := preload("physics/shapes.gd")

@export var kind := Kind.HAZARD


## The rectangle around its shapes, in the world.
func bounds() -> Rect2:
	return Shapes.around(self, global_transform)
