// An input as one word, the same as `PackedInput` in C++: x and y in 64ths as signed bytes, then four flags.
import { record, refuse, show } from './check.ts';
import type { FrameInput } from './types.ts';

export const jumpDownBit: number = 1 << 16;
export const jumpUpBit: number = 1 << 17;
export const dashBit: number = 1 << 18;
export const respawnBit: number = 1 << 19;
export const axesMask = 0xffff;

const fields = ['x', 'y', 'jumpDown', 'jumpUp', 'dashDown', 'respawn'];

/** The slow way, which names what is wrong. It gives every field, and takes 0 or 1 for a flag. */
function checked(input: FrameInput): FrameInput {
  const given = record('An input', input);
  for (const key in given) {
    if (!fields.includes(key)) throw new Error(`Unknown input field ${show(key)}. The fields are ${fields.join(', ')}`);
  }
  const axis = (key: string, value: unknown = 0): number =>
    isAxis(value) ? value : refuse(`An input's ${key}`, 'a number from -1 to 1', value);
  const flag = (key: string, value: unknown = false): boolean =>
    [true, false, 0, 1].includes(value as number) ? !!value : refuse(`An input's ${key}`, 'true or false', value);
  return {
    x: axis('x', given.x),
    y: axis('y', given.y),
    jumpDown: flag('jumpDown', given.jumpDown),
    jumpUp: flag('jumpUp', given.jumpUp),
    dashDown: flag('dashDown', given.dashDown),
    respawn: flag('respawn', given.respawn),
  };
}

function isAxis(value: unknown): value is number {
  return typeof value === 'number' && value >= -1 && value <= 1;
}

function byteOf(axis: number): number {
  return (axis * 64 + (axis < 0 ? -0.5 : 0.5)) & 0xff;
}

/** This runs on every tick, so it only counts off the good fields. Any that is left over is worth a closer look. */
export function packInput(input: FrameInput): number {
  let left = 0;
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  for (const _ in input) left++;
  if (left === 0) record('An input', input);
  const { x, y, jumpDown, jumpUp, dashDown, respawn } = input;
  let word = 0;
  // Keys give whole numbers, which need no rounding.
  if (x === 0 || x === 1 || x === -1) {
    left--;
    word = (x << 6) & 0xff;
  } else if (isAxis(x)) {
    left--;
    word = byteOf(x);
  }
  if (y === 0) {
    left--;
  } else if (isAxis(y)) {
    left--;
    word |= byteOf(y) << 8;
  }
  if (jumpDown === false || (jumpDown === true && (word |= jumpDownBit))) left--;
  if (jumpUp === false || (jumpUp === true && (word |= jumpUpBit))) left--;
  if (dashDown === false || (dashDown === true && (word |= dashBit))) left--;
  if (respawn === false || (respawn === true && (word |= respawnBit))) left--;
  return left === 0 ? word : packInput(checked(input));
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
