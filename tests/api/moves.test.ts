// The moves that reach the API: their input, state, level text and log. tests/native has their rules.
import { expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { packInput } from '../../web/engine/input.ts';
import { writeLevel } from '../../web/engine/level/text.ts';
import { checkLog } from '../../web/engine/runs/replay.ts';
import { Run } from '../../web/engine/runs/run.ts';
import { coyote } from '../support/coyote.ts';

test('run and grab are bits 20 and 21, and go through a link', async () => {
  expect([packInput({ run: true }), packInput({ grab: true })]).toEqual([2 ** 20, 2 ** 21]);
  const inputs = Array.from({ length: 200 }, (_, tick) => ({ x: 1, y: 1, run: tick % 70 < 50, grab: tick > 20 }));
  const fields = { level: 'climbing', params: { runButton: true }, inputs };
  const decoded = await coyote.decodeLink(await coyote.encodeLink(fields));
  expect([decoded.warnings, decoded.inputs]).toMatchObject([[], inputs]);
  expect(coyote.replay(decoded)).toEqual(coyote.replay(fields));
  expect(coyote.replay({ ...fields, inputs: inputs.slice(0, 80) })).toMatchObject({ climbing: true, onLadder: false });
});

test('a push adds to the speed, and a replay has it on the same tick', async () => {
  const world = coyote.createWorld({ level: 'flat' });
  world.run(Array(20).fill({ x: 1 }));
  world.push({ vx: -30, vy: 12 });
  expect(world.state).toMatchObject({ vx: -19, vy: 12 });
  world.run(Array(10).fill({}));
  const inputs = [...Array(20).fill({ x: 1 }), ...Array(10).fill({})];
  const changes = [{ tick: 20, push: { vx: -30, vy: 12 } }];
  const decoded = await coyote.decodeLink(await coyote.encodeLink({ level: 'flat', inputs, changes }));
  expect([decoded.changes, coyote.replay(decoded)]).toEqual([changes, world.state]);
  expect(world.state.grounded).toBe(false);
});

test.each<any>([
  [undefined, /A push must be an object/],
  [{ x: 1 }, /has vx and vy, but no x/],
  [{ vx: NaN }, /vx must be a finite number/],
  [{ vy: '3' }, /vy must be a finite number/],
  [{ vx: 1, vy: 401 }, /from -400 to 400/],
])('the push %o is refused, and changes nothing', (push, message) => {
  const world = coyote.createWorld({ level: 'flat' });
  const before = world.hash();
  expect(() => world.push(push)).toThrow(message);
  expect(world.hash()).toBe(before);
});

test('rewinding makes a push once, and a clip that ends before it leaves it out', async () => {
  const engine = await loadHeadless();
  const changes = [256, 300].map((tick) => ({ tick, push: { vx: 9, vy: 9 } }));
  const log = checkLog(engine, { inputs: Array(320).fill({}), changes });
  const run = new Run(engine, { level: coyote.levels.flat, params: engine.preset() }, log);
  for (const tick of [310, 256, 257, 0, 320]) run.seek(tick);
  expect(run.world.state).toEqual(run.logEnd);
  expect(run.clip(0, 280).log.changes.filter(({ push }) => push)).toEqual([changes[0]]);
});

test('a level turns an ability on with `with:`, and that survives being written out', () => {
  const parts = coyote.readLevel('WITH: runbutton, dashes\nP.h\n###');
  expect([parts.with, parts.rows[0], coyote.readLevel(writeLevel(parts))]).toEqual([
    ['dashes', 'runButton'],
    'P.H',
    parts,
  ]);
  expect(coyote.createWorld({ level: writeLevel(parts), preset: 'retro' }).state.dashesLeft).toBe(1);
  expect(() => coyote.readLevel('with: crouch\nwithout: crouch\nP')).toThrow(/both with and without "crouch"/);
  expect(() => coyote.readLevel('with: flying\nP')).toThrow(/can go with airJumps.*not "flying"/);
});
