extends RefCounted
## The bounce off an enemy.

const Jump := preload("jump.gd")
const Modes := preload("modes.gd")


## With jump held it is a jump, from the same point of the tick, and so goes exactly as high.
static func bounce(rules: CoyoteRules, state: CoyoteState) -> void:
	Modes.enter(CoyoteState.Mode.FREE, rules, state)
	Modes.interrupt(state)
	state.stomp_is_due = false
	state.glide_active = false
	state.wall_sliding = false
	state.ground_coyote_available = false
	state.spring_bouncing = false
	state.press_spent = true
	state.refill()
	state.vy = rules.jump_speed * (1.0 if state.jump_held else rules.stomp_bounce_factor)
	if state.jump_held:
		Jump.begin_rise(rules, 0.0, rules.jump_hold_time, false, state)
	state.launched = not state.jump_held
