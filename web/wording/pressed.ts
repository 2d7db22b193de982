// The buttons that were down in a recording, for showing beside it.
import { dashBit, grabBit, jumpDownBit, runBit, unpackInput } from '../engine/input.ts';
import type { Run } from '../engine/runs/run.ts';
import { flag } from '../engine/state.ts';
import { capitalised } from './words.ts';

const arrows = { left: '←', up: '↑', down: '↓', right: '→' } as const;
const buttonNames = ['jump', 'dash', 'run', 'grab'] as const;
export type ButtonName = keyof typeof arrows | (typeof buttonNames)[number];

/** A recording has no release of dash, and a tap can last one tick, so each is shown for at least this long. */
const leastSeconds = { jump: 0.05, dash: 0.15 } as const;

/** On the tick that ends at `position`. */
export function pressedAt(run: Run, position: number): Set<ButtonName> {
  if (position === 0) return new Set();
  const input = run.inputs[position - 1];
  const { x, y } = unpackInput(input);
  const within = (seconds: number, bit: number): boolean =>
    run.inputs
      .subarray(Math.max(position - Math.ceil(seconds * run.world.params.tickRate), 0), position)
      .some((earlier) => earlier & bit);
  const down: Record<ButtonName, unknown> = {
    left: x < 0,
    right: x > 0,
    up: y > 0,
    down: y < 0,
    jump: run.at(position - 1, 'flags') & flag.jumpHeld || within(leastSeconds.jump, jumpDownBit),
    dash: within(leastSeconds.dash, dashBit),
    run: input & runBit,
    grab: input & grabBit,
  };
  return new Set((Object.keys(down) as ButtonName[]).filter((name) => down[name]));
}

/** The arrows, then each button that the character has a use for, with the text on each. */
export function buttonsToShow(uses: (button: string) => boolean): [ButtonName, string][] {
  const buttons = buttonNames.filter((name) => uses(name)).map((name) => [name, capitalised(name)]);
  return [...Object.entries(arrows), ...buttons] as [ButtonName, string][];
}
