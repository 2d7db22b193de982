class_name CoyoteState
extends CoyoteMemory
## All that the motor knows of a character. Speeds are in px/s, and [b]up is positive[/b].


## The speed from side to side, less what came from a platform. Steering and braking act on this.
func own_vx() -> float:
	return vx - carried_x


## Whether a spring would throw the character, who may be leaving one already.
func can_bounce() -> bool:
	return spring_way_left == 0 and not (launched and vy > 0 and mode != Mode.DASH)


## Gives back its air jumps, dashes and stamina.
func refill() -> void:
	air_jumps_used = 0
	dashes_used = 0
	stamina_used = 0.0


## The animation to play. The order of the tests is their priority.
func pose() -> Pose:
	match mode:
		Mode.DASH:
			return Pose.DASH
		Mode.CLIMB:
			return Pose.CLIMB
		Mode.LADDER:
			return Pose.LADDER
		Mode.LEDGE:
			return Pose.LEDGE
		Mode.POUND:
			return Pose.POUND
	if swim_active and not grounded:
		return Pose.SWIM
	if glide_active:
		return Pose.GLIDE
	if lowered > 0:
		return Pose.CROUCH
	if wall_sliding:
		return Pose.WALL
	# On the tick of a jump, it is still grounded. One that has just been put down has not yet sensed the ground.
	if vy > 0:
		return Pose.JUMP
	var is_just_placed := vy == 0 and ground_ticks_ago == LONG_AGO
	if not grounded and not is_just_placed:
		return Pose.FALL
	return Pose.IDLE if vx == 0 else Pose.RUN


func copy() -> CoyoteState:
	var other := CoyoteState.new()
	for property in get_property_list():
		var field: StringName = property.name
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			other.set(field, get(field))
	return other
