import type { SettingInfo } from '../../engine/types.ts';
import { said } from '../../text/text.ts';

/** What other engines and articles call a setting, where its label and help do not say so. */
const otherNames: Partial<Record<string, string>> = {
  moveClamp: 'max maximum run walk move velocity',
  deAcceleration: 'friction deceleration drag stop slippery ice',
  turnFactor: 'skid reverse turnaround',
  airAcceleration: 'control',
  airBraking: 'friction deceleration drag resistance',
  keepMomentum: 'inertia',
  momentumFade: 'friction drag inertia',
  analogSpeed: 'analog joystick gamepad',
  jumpHeight: 'velocity force power impulse strength',
  jumpEndEarlyGravityModifier: 'variable height cut cutoff short',
  jumpHoldTime: 'variable height sustain',
  airJumps: 'double triple multi',
  airJumpSpeed: 'double triple multi height',
  minFallSpeed: 'weight floaty',
  fallGravity: 'multiplier weight',
  fallClamp: 'terminal velocity max maximum',
  jumpApexThreshold: 'peak hang',
  apexHangGravity: 'peak time floaty',
  coyoteTimeThreshold: 'grace late edge ledge',
  jumpBuffer: 'input buffering early grace',
  ledgeNudge: 'correction forgiveness step edge',
  cornerNudge: 'correction head bump bonk ceiling',
  wallSlideSpeed: 'friction cling',
  wallJump: 'kick cling',
  dashSpeed: 'distance length',
  dashTime: 'duration distance length',
  extentsX: 'hitbox collider size',
  extentsY: 'hitbox collider size',
  springSpeed: 'bounce trampoline',
  tickRate: 'fps frame framerate timestep physics',
  damping: 'smoothing follow lag',
  releaseFactor: 'variable height cut multiplier short',
  releaseCap: 'variable height cutoff short',
  runSpeed: 'sprint',
  stamina: 'grab energy',
  dashJumpSpeed: 'super wavedash',
  slideJumpSpeedX: 'hyper wavedash',
  crouchHeight: 'duck',
  ladderUpSpeed: 'vine rope',
  ledgeGrab: 'mantle edge',
  glide: 'float hover parachute',
  groundPound: 'slam smash dive',
  iceGrip: 'friction slippery',
  conveyorStrength: 'belt',
  crumbleTime: 'falling breakable platform',
  knockbackTime: 'hit stun',
  squash: 'juice',
  dust: 'particles juice',
};

/** Whether every word of `query` is in what is known of a setting. */
export function matches({ key, label, help, group }: SettingInfo, query: string): boolean {
  const shown = [label, help, group].map(said).join(' ');
  const known = `${key} ${label} ${help} ${group} ${shown} ${otherNames[key] ?? ''}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/[\s-]+/)
    .every((word) => known.includes(word));
}
