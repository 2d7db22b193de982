// What every engine port is asked to play, as keys held on each tick, with where the core is after each.
import type { FrameInput, Params, Point, State } from '../../web/engine/types.ts';
import { coyote } from '../support/coyote.ts';
import { routes } from '../support/lesson-routes.ts';
import { attempt } from '../support/player.ts';
import { seeded } from '../support/runs.ts';
import { thirdEdition } from '../support/third-edition.ts';

export interface Play {
  name: string;
  level: string;
  preset: string;
  params: Partial<Params>;
  start?: Point;
  inputs: FrameInput[];
  states: State[];
}

/** Keys, such as "right jump", held for a number of ticks or until something is seen. */
export type Step = [keys: string, until: number | ((state: State) => boolean)];

export interface Move {
  /** The lines before the rows. */
  header?: string[];
  rows: string[];
  params?: Partial<Params>;
  /** In place of the spawn. */
  start?: (params: Params) => Point;
  steps: Step[];
  /** The move is not what its name says unless the core has this event in it. */
  event?: string;
}

const patience = 240;
const landed = ({ grounded, vy }: State) => grounded && vy <= 0;
const falling = ({ grounded, vy }: State) => !grounded && vy <= 0;
const floor = (width: number) => '#'.repeat(width);
const flat = [`${'.'.repeat(30)}P`, floor(90)];
const settle: Step[] = [['', landed], ['', 30]]; // prettier-ignore
const jump = (keys: string, hold: number): Step[] => [[`${keys} jump`, hold], [keys, landed]]; // prettier-ignore

// prettier-ignore
export const moves: Record<string, Move> = {
  'runs and turns': { rows: flat, steps: [['right', 60], ['left', 45], ['right run', 70], ['', 50], ['left', 3], ['', 20]] },
  'runs into a wall': { rows: ['#......#', '#.P....#', floor(8)], steps: [['right', 80], ['left', 90]] },
  'jumps': {
    rows: flat,
    steps: [...jump('', 60), ['', 10], ...jump('', 2), ['right', 30], ...jump('right', 40), ['right', 3], ...jump('left', 9), ...settle],
    event: 'groundJump',
  },
  'hits a ceiling': { rows: [floor(24), '.', '.', '..P', floor(24)], steps: [...jump('', 30), ['', 8], ...jump('right', 30), ...settle] },
  'makes a coyote jump': {
    rows: ['.P', '#####', '#####', '#####', floor(50)],
    params: { coyoteTimeThreshold: 0.1 },
    steps: [['', 2], ['right', falling], ['right', 2], ...jump('right', 25), ...settle],
    event: 'coyoteJump',
  },
  'makes a buffered jump': {
    rows: flat,
    params: { jumpBuffer: 0.15, airJumps: 0 },
    steps: [['right jump', 25], ['right', (state) => falling(state) && state.y < 2.3], ['right jump', 30], ...settle],
    event: 'buffered',
  },
  'is nudged past a corner': {
    rows: ['#####', '.', '....P', floor(12)],
    params: { cornerNudge: 0.3 },
    start: ({ extentsX, extentsY }) => ({ x: 4.8 + extentsX, y: 1 + extentsY }),
    steps: [['', 2], ['jump', 30], ...settle],
    event: 'cornerNudge',
  },
  'is nudged onto a ledge': {
    rows: ['.....#########', '.P...#########', floor(14)],
    params: { ledgeNudge: 0.4 },
    start: ({ extentsX, extentsY }) => ({ x: 4.998 - extentsX, y: 2.9 + extentsY }),
    steps: [['right', 20], ...settle],
    event: 'ledgeNudge',
  },
  'jumps off walls': {
    rows: [...Array<string>(24).fill('#...#'), '#.P.#', floor(5)],
    params: { wallJump: true },
    steps: [
      ['right', 20], ['right jump', 22], ['right', 6], ['left jump', 22], ['left', 6], ['right jump', 22], ['right', 30], ...settle,
    ],
    event: 'wallJump',
  },
  'dashes': {
    rows: flat,
    params: { dashes: 1 },
    steps: [
      ['right dash', 2], ['right', 45], ['left jump', 14], ['left up dash', 2], ['left', landed], ['', 30],
      ['jump', 14], ['right down dash', 2], ['right', landed], ...settle,
    ],
    event: 'dashed',
  },
  'goes up and down a plank': {
    rows: ['------', '..P', floor(30)],
    steps: [...jump('', 40), ['', 10], ['down', 2], ['down jump', 3], ['', 5], ...settle, ...jump('', 40), ['right', 70], ...settle],
    event: 'dropped',
  },
};

function perform(setup: Omit<Play, 'name' | 'inputs' | 'states'>, drive: (world) => void) {
  const world = coyote.createWorld({ ...setup, params: { ...setup.params, mover: 'swept' } });
  const [inputs, states]: [FrameInput[], State[]] = [[], []];
  const step = (input: FrameInput) => {
    world.step(input);
    inputs.push(input);
    states.push(world.state);
  };
  drive({
    params: world.params,
    get state() {
      return world.state;
    },
    step,
  });
  world.dispose();
  return { ...setup, inputs, states };
}

/** Gives a tick's input for the keys that are held, from those that were. */
function keyboard() {
  let before: string[] = [];
  return (keys: string[]): FrameInput => {
    const has = (key: string) => Number(keys.includes(key));
    const input = {
      x: has('right') - has('left'),
      y: has('up') - has('down'),
      jumpDown: keys.includes('jump') && !before.includes('jump'),
      jumpUp: !keys.includes('jump') && before.includes('jump'),
      dashDown: keys.includes('dash') && !before.includes('dash'),
      run: keys.includes('run'),
      grab: keys.includes('grab'),
    };
    before = keys;
    return input;
  };
}

/** Every move with every preset. */
export function playedMoves(list = moves, presets = Object.keys(coyote.presets)): (Play & { move: string })[] {
  return Object.entries(list).flatMap(([move, { header = [], rows, params = {}, start, steps }]) =>
    presets.map((preset) => {
      const width = Math.max(...rows.map((row) => row.length));
      const level = [...header, ...rows.map((row) => row.padEnd(width, '.'))].join('\n');
      const press = keyboard();
      const play = perform({ level, preset, params, start: start?.(coyote.presets[preset]) }, (world) => {
        for (const [keys, until] of steps) {
          const isOver = (ticks: number) => (typeof until === 'number' ? ticks >= until : until(world.state));
          for (let ticks = 0; ticks < patience && !isOver(ticks); ticks++) world.step(press(keys.split(' ')));
        }
      });
      return { ...play, move, name: `${preset} ${move}` };
    }),
  );
}

/** Each lesson from its spawn to its goal, as the tests' player gets there. */
export function playedLessons(): Play[] {
  return Object.keys(routes).map((level) => ({
    name: level,
    ...perform({ level, preset: 'default', params: {} }, (world) => {
      const press = keyboard();
      let isJumping = false;
      const step = ({ x, y, jumpDown, jumpUp, dashDown, run, grab }) => {
        // A key must come up before it can go down again.
        isJumping = jumpDown ? !isJumping : isJumping && !jumpUp;
        const keys = { left: x < 0, right: x > 0, down: y < 0, up: y > 0, jump: isJumping, dash: dashDown, run, grab };
        world.step(press(Object.keys(keys).filter((key) => keys[key])));
      };
      for (const one of routes[level]) {
        attempt(Object.create(world, { step: { value: step } }), one, { lags: [3], hold: 24 });
        // The next try knows nothing of a jump that this one kept held.
        if (one.moves.some(({ keepsJump }) => keepsJump)) isJumping = false;
      }
    }),
  }));
}

/** Rooms with no way out, no hazard and nowhere to be crushed. So a death in one is a fault, as is being inside a tile. */
export const soakLevels = {
  slopes: `
##############################
#............................#
#............................#
#.......----.........H-------#
#....................H.......#
#........../#\\.......H.......#
#.P....../#####34....H.....12#
#....../##########\\..H..12####
#\\..12##############34########
##############################`.trim(),
  platforms: `
platform: solid 3x1 at 6,4 to 14,4 speed 4 pause 0.3
platform: one-way 3x1 at 20,1 to 20,9 speed 5
platform: solid 2x1 at 5,8 to 12,10 speed 3
platform: solid 2x2 at 25,4 to 25,8 speed 2 pause 0.5
##############################
#............................#
#............................#
#............................#
#............................#
#............................#
#............................#
#............................#
#............................#
#............................#
#............................#
#--..........................#
#............................#
#.P.....12#34................#
##############################`.trim(),
};

/** Keyboard play. It holds a direction for up to a second and a half, and now and then jumps, dashes or grabs. */
export function restlessPlay(seed: number, ticks: number): FrameInput[] {
  const random = seeded(seed);
  const press = keyboard();
  const held = { way: '', vertical: '', jump: false, run: false, grab: false };
  return Array.from({ length: ticks }, () => {
    if (random() < 1 / 45) held.way = ['left', 'left', 'right', 'right', ''][random.between(0, 4)];
    if (random() < 1 / 30) held.vertical = ['', '', '', '', 'up', 'down'][random.between(0, 5)];
    if (random() < (held.jump ? 1 / 16 : 1 / 35)) held.jump = !held.jump;
    if (random() < 1 / 90) held.run = !held.run;
    if (random() < (held.grab ? 1 / 40 : 1 / 200)) held.grab = !held.grab;
    const buttons = (['jump', 'run', 'grab'] as const).filter((key) => held[key]);
    return press([held.way, held.vertical, ...buttons, random() < 1 / 150 ? 'dash' : '']);
  });
}

/** The scenes that edition 3 corrected, with every field of each input. */
export function playedCorrections(): Play[] {
  return Object.entries(thirdEdition).map(
    ([name, { level, preset = 'default', params = {}, start, inputs: given }]) => {
      const inputs = given.map((input) => ({ x: 0, y: 0, ...input }));
      const world = coyote.createWorld({ level, preset, params, start });
      return {
        name,
        level,
        preset,
        params,
        start,
        inputs,
        states: inputs.map((input) => (world.step(input), world.state)),
      };
    },
  );
}

/** Those that a port ends elsewhere than the core. A platform's rider may be a tick behind. */
export function endingElsewhere(plays: Play[], seen: Point[][]): string[] {
  return plays.flatMap(({ name, states }, index) => {
    const [core, port] = [states.at(-1), seen[index][states.length - 1]];
    const endsOtherWay = Math.abs(port.y - thirdEdition[name].orEndsAtHeight) < 0.01;
    return endsOtherWay || Math.hypot(core.x - port.x, core.y - port.y) < 0.15
      ? []
      : `${name}: ${port.x}, ${port.y}, not ${core.x}, ${core.y}`;
  });
}
