// What the hints of the built-in levels say will happen, each tried in a small scene that leaves room for any tuning.
import type { FrameInput, Params, Point, State } from '../../web/engine/types.ts';
import { coyote } from './coyote.ts';

/** A tuning, and the lines of the hint's own level that turn abilities on and off. */
export interface Player {
  params: Params;
  header: string;
}
type Feet = State & { feet: number };
type Script = (state: Feet, seconds: number) => FrameInput;

/** The state after each tick. `feet` is where the bottom of the box starts. */
function play({ params, header }: Player, rows: string[], feet: Point, seconds: number, script: Script): Feet[] {
  const start = { x: feet.x, y: feet.y + params.extentsY };
  const world = coyote.createWorld({ level: header + rows.join('\n'), params, start });
  const seen = () => {
    const { state } = world;
    return Object.assign(state, { feet: state.y - params.extentsY });
  };
  const states = [seen()];
  for (let tick = 0; tick < seconds * params.tickRate; tick++) {
    world.step(script(states[tick], tick / params.tickRate));
    states.push(seen());
  }
  world.dispose();
  return states.slice(1);
}

const rowsOf = (count: number, row: string): string[] => Array(count).fill(row);
const floor = ['.', '#'.repeat(300)];
const wall = [...rowsOf(60, '........#'), '#########'];
const ladder = [...rowsOf(20, '....H....'), '#########'];
const had = (states: State[], event: string) => states.some(({ events }) => events & coyote.events[event]);
const jumpOn =
  (tick: number, held = {}): Script =>
  (state) => ({ ...held, jumpDown: state.tick === tick });
const most = (states: Feet[], key: 'feet' | 'vx' | 'vy') => Math.max(...states.map((state) => state[key]));
const besideWall = ({ params }: Player, y: number): Point => ({ x: 8 - params.extentsX, y });

/** Whether a press on the tick `shift` from the first that `isThere` gives `event`. */
function pressCounts(player: Player, rows, feet, held, isThere, shift: number, event: string): boolean {
  const tick = play(player, rows, feet, 2, () => held).findIndex(isThere) + shift;
  return had(play(player, rows, feet, 2, jumpOn(tick, held)), event);
}

function airJump(player: Player): boolean {
  const states = play(player, floor, { x: 5, y: 50 }, 0.6, jumpOn(2));
  return had(states, 'airJump') && most(states, 'vy') > 0;
}

const atWall = (player: Player, script: Script) => play(player, wall, besideWall(player, 50), 0.5, script);
const wallJump = (player: Player) => had(atWall(player, jumpOn(2, { x: 1 })), 'wallJump');
const kicks = (player: Player) => atWall(player, jumpOn(2, { x: 1 })).some(({ vx }) => vx < -0.1);
const climbs = (player: Player) =>
  most(
    play(player, wall, besideWall(player, 1), 1, () => ({ x: 1, y: 1, grab: true })),
    'feet',
  ) > 1.1;
const climbsLadder = (player: Player) =>
  most(
    play(player, ladder, { x: 4.5, y: 1 }, 0.5, () => ({ y: 1 })),
    'feet',
  ) > 1.2;

/** A run-up of two seconds, and a held jump. */
function leap(player: Player, run: boolean) {
  const { tickRate } = player.params;
  const states = play(player, floor, { x: 5, y: 1 }, 4, jumpOn(2 * tickRate, { x: 1, run }));
  const flight = states.slice(2 * tickRate).filter(({ grounded }) => !grounded);
  return { speed: states[2 * tickRate - 1].vx, height: most(states, 'feet'), length: flight.at(-1)?.x - flight[0]?.x };
}
const runGains = (player: Player, ...keys: ('speed' | 'height' | 'length')[]) => {
  const [walk, run] = [leap(player, false), leap(player, true)];
  return keys.every((key) => run[key] > walk[key] + 0.01);
};

const inPool = (player: Player, y: number, script: Script) =>
  play(player, ['zone: water 9x20 at 0,1', ...rowsOf(30, '.'), ...floor], { x: 4.5, y }, 0.4, script);
/** Jump is pressed high in the air, and kept down through any air jump. */
const soar = (player: Player, ...header: string[]) =>
  play(player, [...header, ...rowsOf(99, '.'), ...floor], { x: 4.5, y: 60 }, 2.5, jumpOn(2));

/** By level, and then by the words that make the claim. */
export const hintClaims: Record<string, Record<string, (player: Player) => boolean>> = {
  playground: { 'again in the air or at a wall': (player) => airJump(player) && wallJump(player) },
  'coyote-time': {
    'It still works': (player) =>
      pressCounts(
        player,
        [...rowsOf(9, '####........')],
        { x: 3.5, y: 9 },
        { x: 1 },
        (state) => !state.grounded,
        0,
        'coyoteJump',
      ),
  },
  'jump-buffer': {
    'It still counts': (player) =>
      pressCounts(player, floor, { x: 5, y: 3 }, {}, (state) => state.grounded, -1, 'buffered'),
  },
  ledges: {
    'lifted onto it': (player) =>
      had(
        play(player, [...rowsOf(4, '........####')], besideWall(player, 4 - 0.004), 0.2, () => ({ x: 1 })),
        'ledgeNudge',
      ),
  },
  corners: {
    'slips past it': (player) => {
      const rows = ['........#', ...rowsOf(Math.floor(2 * player.params.extentsY) + 1, '.'), '#########'];
      const { x } = besideWall(player, 1);
      return had(play(player, rows, { x: x + 0.005, y: 1 }, 0.5, jumpOn(2)), 'cornerNudge');
    },
  },
  'multi-jump': { 'again in the air': airJump },
  'wall-jump': {
    'to slide down it': (player) =>
      atWall(player, () => ({ x: 1 })).some(({ wallSliding, vy }) => wallSliding && vy < 0),
    'to kick off': kicks,
  },
  dash: {
    'any of eight directions': (player) =>
      play(player, floor, { x: 50, y: 50 }, 0.5, ({ tick }) => ({ x: -1, y: 1, dashDown: tick === 2 })).some(
        ({ vx, vy }) => vx < 0 && vy > 0,
      ),
  },
  'one-way': {
    'to drop back': (player) =>
      play(player, ['---------', '.', '.', '#########'], { x: 4.5, y: 4 }, 1, jumpOn(2, { y: -1 })).at(-1).feet < 3.5,
  },
  slopes: {
    'never leave the ground': (player) =>
      play(player, coyote.readLevel('slopes').rows, { x: 2, y: 2 }, 4, () => ({ x: 1 })).every(
        ({ grounded }) => grounded,
      ),
  },
  platforms: {
    'takes their speed': (player) => {
      const rows = ['platform: solid 9x1 at 0,3 to 90,3 speed 5', ...rowsOf(4, '.'), ...floor];
      return play(player, rows, { x: 4.5, y: 4 }, 1, jumpOn(5)).some(({ grounded, vx }) => !grounded && vx > 4.9);
    },
  },
  springs: {
    'Run onto a spring, and steer in the air': (player) => {
      const states = play(player, ['.....S......', '############'], { x: 5.5, y: 1 }, 0.5, ({ grounded }) => ({
        x: Number(!grounded),
      }));
      return most(states, 'feet') > 1.3 && most(states, 'vx') > 1;
    },
  },
  run: { 'go faster, and to jump further': (player) => runGains(player, 'speed', 'length') },
  climbing: { 'to climb.': climbs },
  crouch: {
    'crawl under the spikes': (player) => {
      const { x, deaths } = play(
        player,
        ['......v......', '#############'],
        { x: 5.9 - player.params.extentsX, y: 1 },
        3,
        () => ({ x: 1, y: -1 }),
      ).at(-1);
      return x > 6.5 && deaths === 0;
    },
  },
  ladders: {
    'to climb it': climbsLadder,
    'to go down': (player) => play(player, ladder, { x: 4.5, y: 21 }, 0.5, () => ({ y: -1 })).at(-1).feet < 20.5,
  },
  'ledge-grab': {
    'to hang from it. Press {up} to climb': (player) => {
      const from = besideWall(player, 9.1 - 2 * player.params.extentsY);
      return had(
        play(player, rowsOf(9, '........############'), from, 1.5, () => ({ x: 1, y: 1 })),
        'hoppedOver',
      );
    },
  },
  glide: {
    'to glide': (player) => soar(player).some(({ gliding }) => gliding),
    'lifts you': (player) =>
      soar(player, 'zone: wind 9x400 at 0,0 flow 0,8').some(
        ({ gliding, y }, tick, all) => gliding && y > all[tick - 1]?.y,
      ),
  },
  'ground-pound': {
    'to break blocks': (player) =>
      play(player, ['%%%%%%%%%', '.', '#########'], { x: 4.5, y: 4 }, 1.5, ({ tick }) => ({
        y: -Number(tick > 1),
      })).some((state) => state.pounding && had([state], 'crumbled')),
  },
  swimming: {
    'to dive': (player) => {
      const [held, left] = [-1, 0].map((y) => inPool(player, 10, () => ({ y })).at(-1));
      return held.vy < 0 && held.vy !== left.vy;
    },
    'to swim up': (player) => most(inPool(player, 10, jumpOn(2)), 'vy') > 0,
    'leaps out': (player) => inPool(player, 20.8 - player.params.extentsY, jumpOn(1)).some(({ y }) => y > 21),
  },
  zones: {},
  things: {
    'to bounce': (player) =>
      most(
        play(player, ['enemy: 3x1 at 3,1', ...rowsOf(4, '.'), ...floor], { x: 4.5, y: 2.5 }, 1, () => ({})),
        'vy',
      ) > 0,
    'air jump back': airJump,
  },
  rooms: {},
  flat: {},
  summit: { 'to climb': climbs },
  meadow: {
    'for speed': (player) => runGains(player, 'speed'),
    'higher and further': (player) => runGains(player, 'height', 'length'),
  },
  caverns: { 'again in the air': airJump },
  factory: {
    'to climb a ladder': climbsLadder,
    'to let go of it': (player) => had(play(player, ladder, { x: 4.5, y: 1 }, 1, jumpOn(10, { y: 1 })), 'ladderJump'),
  },
  hills: {
    'Build speed down the hill': (player) => {
      const started = 34 + Math.ceil(player.params.slowStartTime * player.params.tickRate);
      const speedOn = (rows: string[], y: number) =>
        play(player, rows, { x: 19, y }, 1.2, ({ tick }) => ({ x: Number(tick > 30) }))[started].vx;
      // Along a 2:1 slope, the speed is this much more than its horizontal part.
      return speedOn(coyote.readLevel('hills').rows, 8) * Math.hypot(1, 0.5) > speedOn(floor, 1) + 0.01;
    },
  },
  shafts: { 'for speed': (player) => runGains(player, 'speed'), 'kick from wall to wall': kicks },
};
