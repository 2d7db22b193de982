// Inputs as bytes: about one for each press or release. docs/formats.md describes the code.
import { axesMask, dashBit, jumpDownBit, jumpUpBit, respawnBit } from '../engine/input.ts';
import { maxReplaySeconds } from '../engine/replay.ts';

const flagBits = [jumpDownBit, jumpUpBit, dashBit, respawnBit];
/** -1, 0 and 1 as signed bytes. */
const digital = [0xc0, 0, 0x40];
/** A byte below 252 is `action * 21 + ticks`: wait that many ticks, then act. */
const gaps = 21;
const firstFlag = 8;
const firstWait = 252;
const longWait = 255;
const maxTicks = maxReplaySeconds * 240;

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
    for (const axis of [0, 1]) {
      const value = (word >> (8 * axis)) & 0xff;
      if (value === (tick === 0 ? 0 : (inputs[tick - 1] >> (8 * axis)) & 0xff)) continue;
      if (digital.includes(value)) act(tick, 4 * axis + digital.indexOf(value));
      else act(tick, 4 * axis + 3, value);
    }
    flagBits.forEach((bit, index) => {
      if (word & bit) act(tick, firstFlag + index);
    });
  });
  pushLongWait(inputs.length - last);
  return Uint8Array.from(bytes);
}

/** Calls `visit` with each action and its tick, and returns the number of ticks. */
function readActions(bytes: Uint8Array, visit: (tick: number, action: number, operand: number) => void): number {
  let tick = 0;
  for (let at = 0; at < bytes.length && tick <= maxTicks;) {
    const byte = bytes[at++];
    if (byte === longWait) {
      tick += bytes[at++] | (bytes[at++] << 8) | (bytes[at++] << 16);
    } else if (byte >= firstWait) {
      tick += (byte - firstWait + 1) * gaps;
    } else {
      const action = Math.floor(byte / gaps);
      tick += byte % gaps;
      visit(tick, action, action < firstFlag && action % 4 === 3 ? bytes[at++] : digital[action % 4]);
    }
  }
  return tick;
}

export function decodeInputs(bytes: Uint8Array): Uint32Array {
  const length = readActions(bytes, () => undefined);
  if (length > maxTicks) throw new Error('it is longer than the limit of one hour');
  const inputs = new Uint32Array(length);
  let axes = 0;
  let filled = 0;
  readActions(bytes, (tick, action, operand) => {
    inputs.fill(axes, filled, tick + 1);
    filled = tick + 1;
    if (action >= firstFlag) {
      inputs[tick] |= flagBits[action - firstFlag];
    } else {
      const shift = action < 4 ? 0 : 8;
      if (Math.abs((operand << 24) >> 24) > 64) throw new Error('it is damaged');
      axes = (axes & ~(0xff << shift)) | (operand << shift);
      inputs[tick] = (inputs[tick] & ~axesMask) | axes;
    }
  });
  return inputs.fill(axes, filled);
}
