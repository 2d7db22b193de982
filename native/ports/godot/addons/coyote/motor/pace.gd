extends RefCounted
## What steering and braking go by on one tick. Each rule of running adjusts it, and then it is applied once.

## The direction that is held.
var x: float
var top: float
var acceleration: float
## This and [member turning] multiply the acceleration.
var steering: float
var turning: float
var braking: float
var fade: float
var keeps_momentum: bool


func _init(rules: CoyoteRules, direction: float, state: CoyoteState, on_ground: bool, speed: float) -> void:
	x = direction
	top = rules.top_speed + rules.apex_speed_bonus * state.apex
	acceleration = rules.acceleration
	steering = 1.0 if on_ground else rules.air_acceleration_factor
	turning = rules.turn_factor if x * speed < 0 else 1.0
	braking = rules.braking * (1.0 if on_ground else rules.air_braking_factor)
	fade = rules.momentum_fade
	keeps_momentum = rules.keep_momentum


## What a tick of steering or braking makes of [param speed].
func applied_to(speed: float, rules: CoyoteRules, state: CoyoteState) -> float:
	var dt := rules.dt
	var control := rules.wall_jump_control_factor if state.wall_lock_ticks_left > 0 else 1.0
	var wanted := top * (absf(x) if rules.analog_speed and x != 0 else 1.0)
	var limit := maxf(wanted, absf(speed) - fade * dt) if keeps_momentum else wanted

	if x == 0:
		var loss := braking * control * dt
		var braked := speed - signf(speed) * loss if absf(speed) > loss else 0.0
		return clampf(braked, -limit, limit) if keeps_momentum else braked
	var limited := clampf(speed + x * acceleration * (steering * turning * control) * dt, -limit, limit)
	# This comes after the limit. Adding it to fading speed would let that grow without end.
	var has_bonus := state.apex > 0 and limit == wanted
	return limited + signf(x) * rules.apex_acceleration * state.apex * control * dt if has_bonus else limited
