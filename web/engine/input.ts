// An input as one word, the same as `PackedInput` in C++: x and y in 64ths as signed bytes, then four flags.
import { refuse, show } from './check.ts';
import type { FrameInput } from './types.ts';

export const jumpDownBit: number = 1 << 16;
export const jumpUpBit: number = 1 << 17;
export const dashBit: number = 1 << 18;
export const respawnBit: number = 1 << 19;
export const axesMask = 0xffff;

function axis(name: string, value: unknown): number {
  if (value === undefined) return 0;
  if (typeof value !== 'number' || !(value >= -1 && value <= 1)) refuse(`An input's ${name}`, 'a number from -1 to 1', value);
  return (value * 64 + (value < 0 ? -0.5 : 0.5)) & 0xff;
}

function flag(name: string, value: unknown, bit: number): number {
  if (value === true || value === 1) return bit;
  return value === undefined || value === false || value === 0 ? 0 : refuse(`An input's ${name}`, 'true or false', value);
}

export function packInput(input: FrameInput): number {
  if (typeof input !== 'object' || (input as unknown) === null) refuse('An input', 'an object', input);
  for (const key in input) {
    if (key !== 'x' && key !== 'y' && key !== 'jumpDown' && key !== 'jumpUp' && key !== 'dashDown' && key !== 'respawn') {
      throw new Error(`Unknown input field ${show(key)}. The fields are x, y, jumpDown, jumpUp, dashDown and respawn`);
    }
  }
  return (
    axis('x', input.x) |
    (axis('y', input.y) << 8) |
    flag('jumpDown', input.jumpDown, jumpDownBit) |
    flag('jumpUp', input.jumpUp, jumpUpBit) |
    flag('dashDown', input.dashDown, dashBit) |
    flag('respawn', input.respawn, respawnBit)
  );
}

export function unpackInput(word: number): Required<FrameInput> {
  return {
    x: ((word << 24) >> 24) / 64,
    y: ((word << 16) >> 24) / 64,
    jumpDown: (word & jumpDownBit) !== 0,
    jumpUp: (word & jumpUpBit) !== 0,
    dashDown: (word & dashBit) !== 0,
    respawn: (word & respawnBit) !== 0,
  };
}

/** A list of inputs, or ones that are packed already. */
export type Inputs = readonly FrameInput[] | Uint32Array;

export function packInputs(inputs: Inputs): Uint32Array {
  if (inputs instanceof Uint32Array) return inputs;
  if (!Array.isArray(inputs)) refuse('The inputs', 'a list', inputs);
  const words = new Uint32Array(inputs.length);
  for (let index = 0; index < words.length; index++) words[index] = packInput(inputs[index] as FrameInput);
  return words;
}
