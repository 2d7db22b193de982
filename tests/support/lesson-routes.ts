// How a person plays each built-in level: what they wait to see, and what they then press.
import type { Move, Sight, Try } from './player.ts';

const past = (x: number) => (sight: Sight) => sight.x > x;
const before = (x: number) => (sight: Sight) => sight.x < x;
const after = (ticks: number) => (sight: Sight) => sight.waited >= ticks;
const nearTheTop = ({ vy, grounded, waited }: Sight) => !grounded && waited > 2 && vy < 3;
const standing = ({ grounded, vx, vy }: Sight) => grounded && vx === 0 && vy === 0;
const sliding = ({ wallSliding, waited }: Sight) => wallSliding && waited > 2;
const finished = (sight: Sight) => sight.finished;
const on =
  (height: number, left = 0) =>
  ({ grounded, vy, feet, x }: Sight) =>
    grounded && vy <= 0 && Math.abs(feet - height) < 0.01 && x > left;
/** A platform that is back at its first stop every `period` ticks is `ticks` from pulling in. */
const arriving = (period: number, ticks: number) => (sight: Sight) => (sight.tick + ticks) % period === 0;

const jump = (cue: Move['cue'], aim = {}): Move => ({ cue, press: 'jump', ...aim });
const dash = (cue: Move['cue'], aim = {}): Move => ({ cue, press: 'dash', ...aim });
const steer = (cue: Move['cue'], x: number): Move => ({ cue, x });
/** With the player's lag, this comes as the feet reach the edge. */
const jumpAt = (edge: number) => jump(past(edge - 0.9));
const jumpBeforeLanding = jump(({ feet }) => feet < 5.2);
/** For a jump that has gone over the star. */
const turnBack = (star: number) => steer(({ x, grounded }) => grounded && x > star + 1, -1);
const leapAt = (edge: number) => jump(past(edge - 1.2), { keepsJump: true });
const climbUp: Move = { cue: ({ onLedge }) => onLedge, y: 1 };
const pound: Move = { cue: nearTheTop, y: -1 };
const drop = (height: number) => jump(on(height), { x: 0, y: -1 });

export const routes: Record<string, Try[]> = {
  playground: [
    {
      name: 'the block and the pit',
      from: 4,
      moves: [jump(past(15.5)), jump((s) => s.grounded && s.x > 23)],
      done: on(4, 28.5),
    },
    { name: 'the spring', from: 30, moves: [steer((s) => s.feet > 11 && s.x > 47, 0)], done: on(11, 46) },
    { name: 'the crumbling bridge', from: 49, moves: [], done: on(11, 62) },
    {
      name: 'the enemy and the ledge',
      from: 64,
      moves: [jump(past(66)), jump((s) => s.grounded && s.x > 79), climbUp],
      done: on(16, 80),
    },
    { name: 'the glide', from: 83, moves: [leapAt(96)], done: on(12, 120) },
    {
      name: 'the lake',
      from: 129,
      moves: [jump(past(132)), pound, { cue: past(141), y: 1 }, jump(past(157))],
      done: on(8, 160),
    },
    { name: 'the stomp', from: 165, moves: [leapAt(168.5)], done: on(8, 181.5) },
    {
      name: 'the moon',
      from: 187,
      moves: [jump(past(190), { keepsJump: true }), jump(nearTheTop), turnBack(203)],
      done: finished,
    },
  ],
  'coyote-time': [
    { name: 'the first gap', from: 2, moves: [jumpAt(7)], done: on(5, 10) },
    { name: 'the second gap', from: 15, moves: [jumpAt(19)], done: on(5, 23) },
    { name: 'the third gap', from: 27, moves: [jumpAt(31)], done: finished },
  ],
  'jump-buffer': [
    { name: 'the first pillar', from: 2, moves: [jumpBeforeLanding], done: on(7, 22) },
    { name: 'the second pillar', from: 24, moves: [jumpBeforeLanding], done: on(7, 43) },
    { name: 'the narrow pillar', from: 45, moves: [jumpBeforeLanding], done: finished },
  ],
  ledges: [
    { name: 'the first step', from: 2, moves: [jump(past(4.5))], done: on(5) },
    { name: 'the second step', from: 10, moves: [jump(past(11.5))], done: on(9) },
    { name: 'the third step', from: 17, moves: [jump(past(18.5))], done: finished },
  ],
  corners: [
    { name: 'the first gap', from: 5, moves: [steer(past(9.7), 0), jump(standing), steer(after(6), 1)], done: on(4) },
    {
      name: 'the second gap',
      from: 14,
      moves: [steer(past(17.7), 0), jump(standing), steer(after(6), -1)],
      done: on(7),
    },
    {
      name: 'the third gap',
      from: 15,
      holding: -1,
      moves: [steer(before(10.3), 0), jump(standing), steer(after(6), -1)],
      done: finished,
    },
  ],
  'multi-jump': [
    { name: 'the wall', from: 2, moves: [jump(past(4)), jump(nearTheTop)], done: on(8) },
    { name: 'the gap', from: 13, moves: [jumpAt(17), jump(nearTheTop)], done: finished },
  ],
  'wall-jump': [
    {
      name: 'the shaft',
      from: 3,
      moves: [jump(past(10.5)), jump(sliding, { x: -1 }), jump(sliding, { x: 1 })],
      done: finished,
    },
  ],
  dash: [
    { name: 'the gap', from: 2, moves: [jumpAt(7), dash(nearTheTop)], done: on(4, 17) },
    { name: 'the cliff', from: 21, moves: [jump(past(23)), dash(nearTheTop, { y: 1 })], done: finished },
  ],
  'one-way': [
    {
      name: 'up and down the planks',
      from: 2,
      moves: [
        jump(past(6)),
        jump(on(4), { x: -1 }),
        steer(before(7.5), 0),
        jump(on(7), { x: 1 }),
        steer(past(17), 0),
        drop(10),
        drop(7),
        drop(4),
        { cue: on(1), x: 1, y: 0 },
      ],
      done: finished,
    },
  ],
  slopes: [{ name: 'the hills', from: 1, moves: [], done: finished }],
  platforms: [
    {
      name: 'the ferry',
      from: 2,
      holding: 0,
      moves: [steer(arriving(324, 9), 1), steer(past(5.3), 0), jump(past(14), { x: 1 }), steer(past(18.5), 0)],
      done: on(4, 19),
    },
    {
      name: 'the lift',
      from: 22,
      holding: 0,
      moves: [steer(arriving(240, 8), 1), steer(past(24.2), 0), jump((s) => s.feet > 8, { x: 1 }), turnBack(30)],
      done: finished,
    },
  ],
  springs: [
    { name: 'the wall', from: 2, moves: [], done: on(8) },
    { name: 'the pit', from: 10, moves: [], done: finished },
  ],
  run: [{ name: 'the gap', from: 2, moves: [{ cue: past(4), button: 'run' }, jumpAt(14)], done: finished }],
  climbing: [
    { name: 'the first wall', from: 3, moves: [{ cue: past(7), button: 'grab', y: 1 }], done: on(8, 9) },
    { name: 'the second wall', from: 12, moves: [{ cue: past(15), button: 'grab', y: 1 }], done: finished },
  ],
  crouch: [{ name: 'the spikes', from: 2, moves: [{ cue: past(5), y: -1 }], done: finished }],
  ladders: [
    { name: 'up', from: 2, moves: [{ cue: past(6), y: 1 }], done: on(8, 9) },
    { name: 'down', from: 12, moves: [{ cue: past(17), y: -1 }], done: finished },
  ],
  'ledge-grab': [
    { name: 'the first ledge', from: 2, moves: [jump(past(5.5)), climbUp], done: on(5, 10) },
    { name: 'the second ledge', from: 12, moves: [jump(past(14.5)), climbUp], done: finished },
  ],
  glide: [
    { name: 'the gap', from: 2, moves: [leapAt(8)], done: on(5, 20.5) },
    { name: 'the rising wind', from: 31, moves: [leapAt(35), turnBack(51)], done: finished },
  ],
  'ground-pound': [
    { name: 'the blocks', from: 2, moves: [jump(past(6)), pound], done: on(1) },
    { name: 'the bounce', from: 16, moves: [jump(past(18)), pound, turnBack(30)], done: finished },
  ],
  swimming: [
    {
      name: 'the pool',
      from: 2,
      moves: [{ cue: past(6), y: -1 }, { cue: past(13.5), y: 1 }, jump(past(23.5))],
      done: finished,
    },
  ],
  zones: [
    { name: 'the ice and the mud', from: 2, moves: [], done: on(3, 25) },
    { name: 'the conveyor', from: 26, moves: [jumpAt(35.5)], done: on(3, 43.5) },
    { name: 'the wind', from: 51, moves: [jumpAt(55.5)], done: on(3, 66.5) },
    { name: 'the moon', from: 75, moves: [jump(past(79), { keepsJump: true }), turnBack(91)], done: finished },
  ],
  things: [
    { name: 'the crumbling bridge', from: 2, moves: [], done: on(4, 21) },
    { name: 'the enemy', from: 23, moves: [leapAt(27.5)], done: on(4, 40.5) },
    { name: 'the hazard', from: 46, holding: 0, moves: [steer(arriving(180, 105), 1)], done: on(4, 54) },
    {
      name: 'the refill',
      from: 57,
      moves: [jump(past(60)), jump(nearTheTop), jump(nearTheTop), turnBack(69)],
      done: finished,
    },
  ],
  rooms: [
    { name: 'the first room', from: 3, moves: [jump(past(8))], done: on(2, 25) },
    { name: 'the ladder', from: 28, moves: [{ cue: past(41), y: 1 }], done: on(16) },
    { name: 'the way back', from: 41, holding: -1, moves: [jump(before(39))], done: finished },
  ],
  flat: [{ name: 'the run', from: 5, moves: [], done: finished }],
};
