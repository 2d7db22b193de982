// Inputs as bytes: about one for each press or release. docs/formats.md describes the code.
import { dashBit, jumpDownBit, jumpUpBit, respawnBit } from '../engine/input.ts';
import { maxReplaySeconds } from '../engine/runs/replay.ts';

const flagBits = [jumpDownBit, jumpUpBit, dashBit, respawnBit];
/** -1, 0 and 1 as signed bytes. */
const digital = [0xc0, 0, 0x40];
/** A byte below 252 is `action * 21 + ticks`: wait that many ticks, then act. */
const gaps = 21;
const firstFlag = 8;
const firstWait = 252;
const longWait = 255;
/** An axis goes from -64 to 64, so any other operand is free to be an escape. */
const fullAxis = 64;
/** After action 3, `firstFlip + k` flips bit `firstHeldBit + k` from that tick on. */
const firstFlip = 65;
const firstHeldBit = 20;
const heldBits = 32 - firstHeldBit;
/** The byte after this one is the axis, whatever it is. A packed word that a caller made can hold any. */
const verbatim = 127;
const maxTicks = maxReplaySeconds * 240;

function isAxis(byte: number): boolean {
  return Math.abs((byte << 24) >> 24) <= fullAxis;
}

export function encodeInputs(inputs: Uint32Array): Uint8Array {
  const bytes: number[] = [];
  let last = 0;
  const pushLongWait = (ticks: number): void => {
    bytes.push(longWait, ticks & 0xff, (ticks >> 8) & 0xff, ticks >> 16);
  };
  const act = (tick: number, action: number, ...operand: number[]): void => {
    const rounds = Math.floor((tick - last) / gaps);
    if (rounds > 9) pushLongWait(rounds * gaps);
    else for (let left = rounds; left > 0; left -= 3) bytes.push(firstWait + Math.min(left, 3) - 1);
    bytes.push(action * gaps + ((tick - last) % gaps), ...operand);
    last = tick;
  };
  inputs.forEach((word, tick) => {
    const changed = word ^ (tick === 0 ? 0 : inputs[tick - 1]);
    for (const axis of [0, 1]) {
      const value = (word >> (8 * axis)) & 0xff;
      if (((changed >> (8 * axis)) & 0xff) === 0) continue;
      if (digital.includes(value)) act(tick, 4 * axis + digital.indexOf(value));
      else if (isAxis(value)) act(tick, 4 * axis + 3, value);
      else act(tick, 4 * axis + 3, verbatim, value);
    }
    for (let flips = changed >>> firstHeldBit, k = 0; flips !== 0; flips >>>= 1, k++)
      if (flips & 1) act(tick, 3, firstFlip + k);
    flagBits.forEach((bit, index) => {
      if (word & bit) act(tick, firstFlag + index);
    });
  });
  pushLongWait(inputs.length - last);
  return Uint8Array.from(bytes);
}

/**
 * Calls `visit` for each action, with the bits that hold from its tick on and the flag that is for that tick alone.
 * Returns the number of ticks.
 */
function readActions(bytes: Uint8Array, visit: (tick: number, held: number, flag: number) => void): number {
  let [at, tick, held] = [0, 0, 0];
  const next = (): number => {
    if (at === bytes.length) throw new Error('it is damaged');
    return bytes[at++];
  };
  const setAxis = (action: number, value: number): void => {
    const shift = action < 4 ? 0 : 8;
    held = (held & ~(0xff << shift)) | (value << shift);
  };
  const readOperand = (action: number): void => {
    const operand = next();
    const k = operand - firstFlip;
    if (isAxis(operand)) setAxis(action, operand);
    else if (operand === verbatim) setAxis(action, next());
    else if (action === 3 && k < heldBits) held ^= 1 << (firstHeldBit + k);
    else throw new Error(`it has an unknown code (${action}, ${operand}), so it is damaged or from a later Coyote`);
  };
  while (at < bytes.length && tick <= maxTicks) {
    const byte = next();
    if (byte === longWait) {
      tick += bytes[at++] | (bytes[at++] << 8) | (bytes[at++] << 16);
    } else if (byte >= firstWait) {
      tick += (byte - firstWait + 1) * gaps;
    } else {
      const action = Math.floor(byte / gaps);
      tick += byte % gaps;
      if (action < firstFlag && action % 4 === 3) readOperand(action);
      else if (action < firstFlag) setAxis(action, digital[action % 4]);
      visit(tick, held, action < firstFlag ? 0 : flagBits[action - firstFlag]);
    }
  }
  return tick;
}

export function decodeInputs(bytes: Uint8Array): Uint32Array {
  const length = readActions(bytes, () => undefined);
  if (length > maxTicks) throw new Error('it is longer than the limit of one hour');
  const inputs = new Uint32Array(length);
  let [last, held, flags] = [0, 0, 0];
  readActions(bytes, (tick, nowHeld, flag) => {
    if (tick > last) {
      inputs.fill(held, last + 1, tick);
      flags = 0;
    }
    last = tick;
    held = nowHeld;
    flags |= flag;
    inputs[tick] = held | flags;
  });
  return inputs.fill(held, last + 1);
}
