// Scenes that edition 3 corrects. The core plays them, and so do the ports on their engines' physics.
import { coyote } from './coyote.ts';

const repeat = (ticks, input) => Array(ticks).fill(input);
const taps = (ticks, held) =>
  Array.from({ length: ticks }, (_, tick) => ({ ...held, jumpDown: tick % 6 === 0, jumpUp: tick % 6 === 3 }));
const count = (states, event) => states.filter(({ events }) => events & coyote.events[event]).length;
const fastest = (states) => Math.max(...states.map(({ vx }) => vx));
const rows = (...all) => all.join('\n');
const tunnel = rows('.', '.', '....' + '#'.repeat(30), '....' + '#'.repeat(30), '.P......C.^', '#'.repeat(34));

export const thirdEdition: Record<string, any> = {
  'a jump without run is a walking jump': {
    level: rows(...repeat(6, '.'), '.P', '#'.repeat(40)),
    params: { runButton: true, runInAir: false },
    inputs: [...repeat(30, { x: 1 }), { x: 1, jumpDown: true }, ...repeat(40, { x: 1 })],
    holds: (states) => fastest(states) <= 12.5,
  },
  'a fall onto the trailing corner of a platform lands, or goes on': {
    preset: 'celeste',
    level: rows('platform: solid 2x2 at 4,2 to 24,2 speed 6', ...repeat(9, '.'), '#'.repeat(30)),
    start: { x: 3.5, y: 3 },
    inputs: [...repeat(5, { x: 1, grab: true }), { grab: true, jumpDown: true }, ...repeat(120, {})],
    holds: (states) => states.at(-1).grounded,
    // The corner has no width, so a port that keeps a gap from the wall misses it, and goes on to the floor.
    orEndsAtHeight: 1.6875,
  },
  'a checkpoint in a tunnel is respawned at, crouched': {
    level: tunnel,
    params: { crouch: true, extentsY: 0.9 },
    inputs: [...repeat(102, { x: 1, y: -1 }), ...repeat(10, {})],
    holds: (states) => {
      const { deaths, crouching, x, y } = states.at(-1);
      return deaths === 1 && crouching && x > 8 && x < 10 && y < 2;
    },
  },
  'tapping jump in a tunnel is no faster than the crawl': {
    level: tunnel.replace('C.^', ''),
    params: { crouch: true, extentsY: 0.9 },
    inputs: [...repeat(60, { x: 1, y: -1 }), ...taps(90, { x: 1 })],
    holds: (states) => fastest(states.slice(60)) < 5,
  },
  'a press on the tick that grab is let go is a jump': {
    level: rows(...repeat(10, '..#.'), '.P#.', '####'),
    params: { wallClimb: true, wallJump: false, airJumps: 0 },
    inputs: [...repeat(10, { x: 1 }), ...repeat(30, { y: 1, grab: true }), { jumpDown: true }, ...repeat(10, {})],
    holds: (states) => count(states, 'climbJump') === 1,
  },
  'a climb stops at a lip with spikes on it': {
    level: rows('.', '.', '..^^', '..##', '..##', '.P##', '####'),
    params: { wallClimb: true },
    inputs: [...repeat(10, { x: 1 }), ...repeat(80, { y: 1, grab: true })],
    holds: (states) => states.at(-1).climbing && states.at(-1).deaths === 0 && states.at(-1).y > 3.4,
  },
  'a crouch under spikes stays down': {
    level: rows('...######', '.P.vvvvvv', '#########'),
    params: { crouch: true },
    inputs: [...repeat(40, { x: 1, y: -1 }), ...repeat(20, {})],
    holds: (states) => states.at(-1).crouching && states.at(-1).deaths === 0,
  },
  'a crouch out of a run that is slower than a walk never goes backward': {
    level: rows('.', '.', '.P', '#'.repeat(20)),
    params: { crouch: true, runButton: true, runSpeed: 2, runLinger: 0.5 },
    inputs: [...repeat(30, { x: 1, run: true }), ...repeat(25, { x: 1, y: -1 })],
    holds: (states) => states.every(({ vx }) => vx >= 0),
  },
  'a spring under a low ceiling fires once for each landing': {
    level: rows('#######', '.PSSSS.', '#######'),
    inputs: [...repeat(10, { x: 1 }), ...repeat(60, {})],
    holds: (states) => count(states, 'sprung') > 3 && count(states, 'sprung') <= count(states, 'landed'),
  },
};
