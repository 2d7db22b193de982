// An input as one word, the same as `PackedInput` in C++: x and y in 64ths as signed bytes, then four flags.
import { record, refuse, show } from './check.ts';
import type { FrameInput } from './types.ts';

export const jumpDownBit: number = 1 << 16;
export const jumpUpBit: number = 1 << 17;
export const dashBit: number = 1 << 18;
export const respawnBit: number = 1 << 19;
export const axesMask = 0xffff;

const fields = ['x', 'y', 'jumpDown', 'jumpUp', 'dashDown', 'respawn'];

/** The slow way, which names what is wrong. A flag may also be 0 or 1. */
function check(input: FrameInput): void {
  for (const [key, value] of Object.entries(record('An input', input))) {
    if (!fields.includes(key)) throw new Error(`Unknown input field ${show(key)}. The fields are ${fields.join(', ')}`);
    if (value === undefined) continue;
    const isAxis = key.length === 1;
    if (isAxis && !(typeof value === 'number' && Math.abs(value) <= 1))
      refuse(`An input's ${key}`, 'a number from -1 to 1', value);
    if (!isAxis && ![true, false, 0, 1].includes(value as number)) refuse(`An input's ${key}`, 'true or false', value);
  }
}

export function packInput(input: FrameInput): number {
  if (typeof input !== 'object' || (input as unknown) === null) check(input);
  const { x, y, jumpDown, jumpUp, dashDown, respawn } = input;
  // This runs on every tick, so it only counts: any field that is not one of the good ones is worth a closer look.
  let suspects = 0;
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  for (const _ in input) suspects++;
  if (typeof x === 'number' && x >= -1 && x <= 1) suspects--;
  if (typeof y === 'number' && y >= -1 && y <= 1) suspects--;
  if (jumpDown === false || jumpDown === true) suspects--;
  if (jumpUp === false || jumpUp === true) suspects--;
  if (dashDown === false || dashDown === true) suspects--;
  if (respawn === false || respawn === true) suspects--;
  if (suspects !== 0) check(input);
  const axes =
    (x ? (x * 64 + (x < 0 ? -0.5 : 0.5)) & 0xff : 0) | (y ? ((y * 64 + (y < 0 ? -0.5 : 0.5)) & 0xff) << 8 : 0);
  return (
    axes |
    (jumpDown ? jumpDownBit : 0) |
    (jumpUp ? jumpUpBit : 0) |
    (dashDown ? dashBit : 0) |
    (respawn ? respawnBit : 0)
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

/** With `room` that is large enough, the result is a view of it. */
export function packInputs(inputs: Inputs, room?: Uint32Array): Uint32Array {
  if (inputs instanceof Uint32Array) return inputs;
  if (!Array.isArray(inputs)) refuse('The inputs', 'a list', inputs);
  const words = room && room.length >= inputs.length ? room.subarray(0, inputs.length) : new Uint32Array(inputs.length);
  for (let index = 0; index < words.length; index++) words[index] = packInput(inputs[index] as FrameInput);
  return words;
}
