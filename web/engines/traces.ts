// Random play, with all that the motor was given and gave on each tick. docs/porting.md describes the files.
import { eventBits } from '../../build/wasm/tables.ts';
import { tunable } from '../engine/tuning/edition.ts';
import { packInput } from '../engine/input.ts';
import type { RecorderEngine } from '../engine/modules/recorder.ts';
import { withWorld } from '../engine/runs/replay.ts';
import type { FrameInput, ParameterInfo, Params, Push, State, Value, Zone } from '../engine/types.ts';
import { portNames } from '../engine/tuning/port-names.ts';
import { defaultView } from '../engine/tuning/view-settings.ts';
import type { SavedConfig } from '../link/config-file.ts';
import { rounded } from '../wording/units.ts';
import gym from './trace-level.txt?raw';

export const randomTunings = 200;
/** The first of the random tunings come again, under names that begin so, in traces where an own move drives. */
const driven = { prefix: 'drive', count: 24 };
const ticksInTrace = 1200;

/** A number from 0 up to 1 on each call, the same on every machine. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** Somewhere on its slider. The box is one that fits in the level. */
function randomValue({ key, type, sliderMin, sliderMax, step }: ParameterInfo, random: () => number): Value {
  if (type === 'boolean') return random() < 0.6;
  const [low, high] = key.startsWith('extents') ? [0.25, 0.7] : [sliderMin, sliderMax];
  return rounded(low + step * Math.round((random() * (high - low)) / step), 12);
}

/** Every preset, then the random tunings, each of which has half of its values changed. */
export function tracedTunings(engine: RecorderEngine): Map<string, SavedConfig> {
  const config = (preset: string, params: Partial<Params>): SavedConfig => ({
    title: '',
    preset,
    params: { ...engine.preset(preset), ...params, mover: 'swept' },
    view: defaultView,
  });
  const tunings = new Map(Object.keys(engine.presets).map((name) => [name, config(name, {})]));
  for (let seed = 1; seed <= randomTunings; seed++) {
    const random = seeded(seed);
    const rows = tunable(engine).rows.filter(({ type }) => type === 'boolean' || (type !== 'choice' && random() < 0.5));
    const params = Object.fromEntries(rows.map((row) => [row.key, randomValue(row, random)]));
    tunings.set(`random-${String(seed).padStart(3, '0')}`, config('default', params));
  }
  for (const [name, tuning] of [...tunings].slice(-randomTunings).slice(0, driven.count))
    tunings.set(name.replace('random', driven.prefix), tuning);
  return tunings;
}

export const isDriven = (name: string): boolean => name.startsWith(driven.prefix);

type Drive = [drives: boolean, vx: number, vy: number, falls: boolean, crouches: boolean];
const noDrive: Drive = [false, 0, 0, false, false];

/** An own move that cuts in at any moment, most often on a dash, a climb or a stomp, and soon hands back. */
function ownMove(random: () => number): (state: State) => Drive {
  const speed = (): number => (random() < 0.3 ? 0 : Math.round(random() * 120 - 60) / 2);
  let ticksLeft = 0;
  let drive = noDrive;
  return ({ vy, dashing, climbing, onLedge, events }) => {
    const chance = events & (eventBits.stomped | eventBits.sprung) ? 0.5 : dashing || climbing || onLedge ? 0.08 : 0.02;
    if (ticksLeft === 0 && random() < chance) {
      ticksLeft = 1 + Math.floor(random() ** 2 * 50);
      drive = [true, speed(), speed(), random() < 0.5, random() < 0.4];
    } else if (drive[3]) drive[2] = vy;
    if (ticksLeft === 0) return noDrive;
    ticksLeft--;
    return drive;
  };
}

/** A restless player, who tries what the moment allows more often than chance would. */
function player(random: () => number, tickRate: number): (state: State) => FrameInput {
  const pick = <Item>(...items: Item[]): Item => items[Math.floor(random() * items.length)];
  const often = (perSecond: number): boolean => random() < perSecond / Math.min(tickRate, 90);
  const held = { x: 1, y: 0, run: false, grab: false };
  let isJumping = false;
  let eagerness = 1;
  return ({ dashing, grounded, climbing: onWall, onLedge, gliding }) => {
    const climbing = onWall || onLedge;
    if (often(0.7)) eagerness = pick(0, 0.3, 1, 1, 3);
    if (often(climbing ? 0.5 : 1.8)) held.x = pick(-1, -1, -1, 1, 1, 1, 0, 0, pick(-0.75, -0.375, 0.375, 0.75));
    if (often(onLedge ? 5 : 1.5))
      held.y = climbing ? pick(1, 1, 1, 0, -1) : pick(0, 0, 0, 0, 1, -1, pick(-0.375, 0.75));
    if (often(1)) held.run = !held.run;
    if (often(climbing ? 0.3 : 0.8)) held.grab = !held.grab;
    const jumpDown = !isJumping && often(eagerness * (dashing ? 8 : grounded ? 2 : onLedge ? 1 : 3));
    const jumpUp = (isJumping || jumpDown) && often(gliding ? 1.5 : 4);
    isJumping = (isJumping || jumpDown) && !jumpUp;
    const dashDown = often(0.8 * eagerness);
    if (dashDown && often(30)) Object.assign(held, pick({ x: 0, y: 1 }, { y: -1 }, { y: 0 }));
    return { ...held, jumpDown, jumpUp, dashDown };
  };
}

/** Its kind, its flow, and its changes as the ports name them. */
function zoneText({ kind, flow, adjustments }: Zone): string {
  const changes = adjustments.map(({ key, scales, value }) =>
    scales ? `${portNames[key]}*${value}` : `${portNames[key]}=${key === 'fallClamp' ? -value : value}`,
  );
  return [kind, ...flow, ...changes].join(' ');
}

/** As CSV. The same tuning and seed always give the same trace. */
export function recordTrace(engine: RecorderEngine, params: Params, seed: number, drives = false): string {
  const columns = engine.module.traceColumns().trim().split(' ');
  const random = seeded(seed * 7919);
  const inputFor = player(random, params.tickRate);
  const driveFor = drives ? ownMove(random) : () => noDrive;
  // In the left half, so that it begins facing right.
  const anywhere = { x: 1.5 + Math.floor(random() * 15), y: 2 + Math.floor(random() * 13) };
  // Chance alone seldom finds a ledge.
  const start =
    params.ledgeGrab && seed % 2 === 0 ? { x: 10.95 - params.extentsX, y: 14.2 - params.extentsY } : anywhere;
  const zones = engine.readLevel(gym).zones.map(zoneText);
  const [zonesAt, ...deathAt] = ['zones', 'touched', 'events'].map((name) => columns.indexOf(name));
  const lines = [['tick', ...columns].join()];
  withWorld(engine, { level: gym, params, start }, (world) => {
    let { state } = world;
    for (let tick = 1; tick <= ticksInTrace; tick++) {
      const part = (): number => (random() < 0.3 ? 0 : Math.round(random() * 50) - 25);
      const push: Push | undefined = random() < 0.003 ? { vx: part(), vy: part() } : undefined;
      if (push) world.addSpeed(push);
      const input = packInput(inputFor(state));
      const cells = Array.from(engine.module.recordTick(world.handle, input, ...driveFor(state)), (value) =>
        Number.isNaN(value) ? '' : String(value),
      );
      if (push) cells.splice(columns.indexOf('pushX'), 2, String(push.vx), String(push.vy));
      cells[zonesAt] = cells[zonesAt] && zones.filter((_, index) => (Number(cells[zonesAt]) >> index) & 1).join(';');
      state = world.state;
      // An enemy kills after the motor's tick, which to the motor is the same as spikes.
      if (state.events & eventBits.died)
        for (const at of deathAt) cells[at] = String(Number(cells[at]) | eventBits.died);
      for (let at = 0; at < cells.length; at += columns.length)
        lines.push([tick, ...cells.slice(at, at + columns.length)].join());
    }
  });
  return `${lines.join('\n')}\n`;
}
