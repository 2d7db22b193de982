// Plays of each zone and thing, and of the moves that go with them.
import type { State } from '../../web/engine/types.ts';
import { type Move, type Step, playedMoves } from './moves.ts';

interface LivelyMove extends Move {
  /** The play is not what its name says unless the core has these events in it, and this holds. */
  events?: string[];
  shows?: (states: State[]) => boolean;
}

const floor = (width: number) => '#'.repeat(width);
const sky = (rows: number) => Array<string>(rows).fill('.');
const flat = [...sky(12), '..P', floor(60)];
const landed = ({ grounded, vy }: State) => grounded && vy <= 0;
const from = (x: number, y: number) => () => ({ x, y });
const hangs: Step = ['right', ({ onLedge }) => onLedge];
const cliff = (top = '.') => [...sky(4), top, ...Array<string>(5).fill('...#######'), 'P..#######', floor(10)];
const atCliff = { params: { ledgeGrab: true }, start: from(2.2, 7.2) };
const endsAbove = (y: number) => (states: State[]) => states.at(-1).y > y;

// prettier-ignore
export const livelyMoves: Record<string, LivelyMove> = {
  'slides on ice, over a hill and over a seam': {
    header: ['zone: ice 9x3 at 4,0', 'zone: ice 40x1 at 13,0 iceGrip=0.3'],
    rows: [...sky(5), '..P....12#34', floor(60)],
    steps: [['right', 75], ['', 50], ['left', 30], ['left jump', 20], ['', 70]],
    shows: (states) => states[80].vx > 3,
  },
  'wades through mud': {
    header: ['zone: mud 9x1 at 4,0'], rows: flat,
    steps: [['right', 50], ['right jump', 30], ['right', 70]],
    shows: (states) => states[45].vx < 0.5 * states.at(-1).vx,
  },
  'rides a conveyor, and jumps off it': {
    header: ['zone: conveyor 7x1 at 1,0 flow 5,0'], rows: flat,
    steps: [['', 40], ['jump', 25], ['', 60], ['left', 50], ['', 20]],
    shows: (states) => states[39].x > 4.5,
  },
  'glides, and is lifted where two winds cross': {
    header: ['zone: wind 6x12 at 8,1 flow 0,9', 'zone: wind 20x4 at 6,3 flow -2,0 windStrength*0.5'], rows: flat,
    params: { glide: true, airJumps: 0 },
    steps: [['right', 12], ['right jump', 130], ['right', landed]],
    shows: (states) => states.some((state, tick) => state.gliding && state.y > states[tick - 1].y),
  },
  'has other rules in a custom zone, and its own after it': {
    header: ['zone: custom 9x12 at 1,1 minFallSpeed*0.4 fallClamp=-6 airJumps=2 jumpHeight=12.5 detectorCount=5'], rows: flat,
    params: { airJumps: 0 },
    steps: [['', 2], ['jump', 20], ['', 5], ['jump', 30], ['right', landed], ['right', 60], ['jump', 20], ['', 5], ['jump', 40]],
    events: ['airJump'],
  },
  'swims in stacked pools, and jumps out': {
    header: ['zone: water 20x3 at 0,1', 'zone: water 20x2 at 0,4 flow 1,0'], rows: flat, start: from(3.5, 8),
    steps: [['', 40], ['down right', 50], ['jump', 3], ['', 12], ['up left', 80], ['jump', 30], ['', 40]],
    events: ['swam'],
    shows: (states) => states.slice(185).some(({ y }) => y > 7),
  },
  'collects coins, keeps them through a death, and is not given them twice': {
    header: ['hazard: 1x2 at 9,1'], rows: [...sky(3), '..P.oo.o', floor(20)],
    steps: [['right', 130]],
    events: ['collected', 'died'],
    shows: (states) => states.at(-1).coins === 3,
  },
  'is refilled, and again when the refill is back': {
    rows: [...sky(6), '..+', '..+', '.', '..P', floor(9)], params: { airJumps: 1, returnTime: 1 },
    steps: Array<Step[]>(14).fill([['jump', 7], ['', 7]]).flat(),
    events: ['refilled'],
  },
  'falls through blocks that crumble, and meets them when they are back': {
    rows: [...sky(3), '..P', '.%%%', '.', '.', floor(9)], params: { returnTime: 1 },
    steps: [['', 65], ['jump', 12], ['', 60], ['jump', 25], ['', 30]],
    events: ['crumbled'],
  },
  'pounds through a block, and bounces': {
    rows: [...sky(6), '..P', '.%%%', '.', '.', floor(9)], params: { groundPound: true, poundBounce: 12 },
    steps: [['', 2], ['jump', 16], ['down', 3], ['', 90]],
    events: ['pounded', 'crumbled'],
  },
  'stomps an enemy with jump held, and without': {
    header: ['enemy: 2x1 at 4,1 to 5,1 speed 0.7 pause 0.2 phase 0.1'], rows: flat, start: from(5.5, 6),
    params: { returnTime: 0.2, airJumps: 0 },
    steps: [['jump', 50], ['', 130]],
    events: ['stomped'],
  },
  'is killed by an enemy that walks into it, but not again as it respawns': {
    header: ['enemy: 1x1 at 6,1 to 0,1 speed 3.1'], rows: flat,
    steps: [['', 130]],
    shows: (states) => states.at(-1).deaths === 1,
  },
  'cannot stomp a hazard': {
    header: ['hazard: 2x0.5 at 4,1 to 4,3 speed 2'], rows: flat, start: from(5, 7),
    steps: [['', 60]],
    events: ['died'],
  },
  'hangs from a ledge, and climbs up': {
    ...atCliff, rows: cliff(), steps: [hangs, ['', 20], ['up', 30], ['', 15]], events: ['hoppedOver'], shows: endsAbove(7),
  },
  'jumps off a ledge, and drops from it': {
    ...atCliff, rows: cliff(), steps: [hangs, ['', 10], ['jump', 8], ['', 18], hangs, ['', 10], ['down', 4], ['', landed]],
    events: ['climbJump'],
  },
  'climbs into a niche': {
    ...atCliff, rows: ['.', '.', ...Array<string>(2).fill('...#######'), ...cliff().slice(4)], params: { ...atCliff.params, ledgeNudge: 0, wallJump: false },
    start: from(2.2, 7), steps: [hangs, ['up', 40]], events: ['hoppedOver'],
  },
  'takes no ledge that has spikes on it': {
    ...atCliff, rows: cliff('...^'), start: from(2.2, 7), steps: [['right', 50]],
    shows: (states) => !states.some(({ onLedge, deaths }) => onLedge || deaths),
  },
  'loses a ledge that crumbles': {
    ...atCliff, rows: [...sky(5), '...%', ...sky(4), 'P', floor(10)], steps: [hangs, ['', 70]], events: ['grabbedWall', 'crumbled'],
  },
  'hangs from a lift, and climbs onto it': {
    ...atCliff, header: ['platform: solid 3x2 at 3,5 to 3,10 speed 1.5'], rows: flat,
    steps: [hangs, ['', 40], ['up', 30], ['', 20]], events: ['hoppedOver'], shows: endsAbove(9),
  },
  'hangs from a platform that moves away, and climbs onto it': {
    ...atCliff, header: ['platform: solid 3x2 at 3,5 to 9,5 speed 1.5'], rows: flat,
    steps: [hangs, ['', 40], ['up', 30], ['', 20]], events: ['hoppedOver'], shows: endsAbove(7),
  },
};

export const playedLivelyMoves = () => playedMoves(livelyMoves, ['default', 'celeste', 'floaty']);
