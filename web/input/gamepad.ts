import type { Controls } from './controls.ts';

const deadZone = 0.22;
/** A worn or round-gated stick never quite reaches 1. */
const fullTilt = 0.92;

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // An insecure page has no gamepads, and a permissions policy can forbid them.
  }
}

function tilt(value = 0): number {
  const share = Math.min(Math.max((Math.abs(value) - deadZone) / (fullTilt - deadZone), 0), 1);
  return (Math.sign(value) * Math.round(share * 32)) / 32;
}

/** Gamepads send no events, so this is called once a frame. The numbers are those of the standard mapping. */
export function pollGamepads(controls: Controls, pads: Gamepad[], time: number): void {
  const pressed = (...indices: number[]): number =>
    Number(pads.some(({ buttons }) => indices.some((index) => buttons.at(index)?.pressed)));
  const stick = (index: number): number => pads.map(({ axes }) => tilt(axes[index])).find(Boolean) ?? 0;
  controls.set('pad:x', 'x', pressed(15) - pressed(14) || stick(0), time);
  controls.set('pad:y', 'y', pressed(12) - pressed(13) || -stick(1), time);
  controls.set('pad:jump', 'jump', pressed(0, 3), time);
  controls.set('pad:dash', 'dash', pressed(1, 2, 5, 7), time);
  controls.set('pad:respawn', 'respawn', pressed(8), time);
}
