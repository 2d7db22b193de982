// Zones and things in arcs, pictures, ghosts, rewinding and races.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import factory from '../../build/wasm/playground.js';
import { Engine } from '../../web/engine/engine.ts';
import { packInputs } from '../../web/engine/input.ts';
import { traceArc } from '../../web/engine/runs/arcs.ts';
import { Ghost } from '../../web/engine/runs/ghost.ts';
import { withWorld } from '../../web/engine/runs/replay.ts';
import { Rival } from '../../web/engine/runs/rival.ts';
import { Run } from '../../web/engine/runs/run.ts';
import { thingAt, thingsIn } from '../../web/engine/runs/things.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { drawClip } from '../../web/picture/clip.ts';
import { subjectOf } from '../../web/picture/subject.ts';
import { randomPlay } from '../support/runs.ts';

const compiled = new WebAssembly.Module(readFileSync('build/wasm/playground.wasm'));
const engine = new Engine(
  await factory({ instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports), compiled) }),
);
const params = engine.preset();
const right = (ticks: number) => packInputs(Array(ticks).fill({ x: 1 }));

describe('arcs', () => {
  function arcOf(header: string, move, tuning = {}) {
    const level = `${header}\n${'.\n'.repeat(30)}.....P\n${'#'.repeat(200)}`.trim();
    return withWorld(engine, { level, params: { ...params, ...tuning } }, (world) => {
      const points = traceArc(engine, world, move, world.state);
      return { points, far: points.at(-2) - 5.5, high: Math.max(...points.filter((_, at) => at % 2)) };
    });
  }
  const plain = arcOf('', 'running');

  test('in a zone, they are those of the tuning that it makes', () => {
    const tuning = { minFallSpeed: 20, maxFallSpeed: 20, moveClamp: 4 };
    const moon = `zone: custom 200x31 at 0,0 minFallSpeed=20 maxFallSpeed=20 moveClamp=4`;
    expect(arcOf(moon, 'running')).toEqual(arcOf('', 'running', tuning));
  });

  test('the ground sets the run-up, and a flow carries even a standing jump', () => {
    expect(arcOf('zone: ice 9x1 at 0,0', 'running', { iceGrip: 0 }).far).toBeLessThan(plain.far - 0.2);
    expect(arcOf('zone: conveyor 9x1 at 0,0 flow 6,0', 'full').far).toBeGreaterThan(1);
    const { airTime } = engine.measureJump({});
    expect(arcOf('zone: wind 99x20 at 0,0 flow 5,0', 'running').far - plain.far).toBeCloseTo(5 * airTime, 0);
  });

  test('one ends after a second in water, and goes on from a stomp', () => {
    expect(arcOf('zone: water 200x9 at 0,1', 'running').points.length).toBeLessThanOrEqual(2 * 61);
    expect(arcOf(`enemy: 2x1 at ${Math.floor(4.5 + plain.far)},1`, 'running').far).toBeGreaterThan(1.7 * plain.far);
  });

  test('only the glide glides', () => {
    expect(arcOf('', 'glide').points).toEqual([]);
    expect(arcOf('with: glide', 'glide').far).toBeGreaterThan(1.5 * plain.far);
    // Letting go of jump also ends the hang at the apex, so that is turned off.
    const noHang = { apexHangGravity: 1 };
    expect(arcOf('with: glide', 'running', noHang)).toEqual(arcOf('', 'running', noHang));
    const [gliding, falling] = [true, false].map((glide) => engine.measureJump({ params: { ...noHang, glide } }));
    expect([gliding.distance, gliding.widestGap]).toEqual([falling.distance, falling.widestGap]);
  });
});

const level = [
  'zone: ice 3x1 at 9,1',
  'zone: water 3x3 at 16,2',
  'zone: wind 4x3 at 8,4 flow -3,2',
  'enemy: 1x1 at 8,5 to 14,5 speed 2',
  'hazard: 1x1 at 20,6 to 20,8',
  '........................',
  '........................',
  '........................',
  '........................',
  '......o...+...o.........',
  '...%%.......%%..........',
  '........................',
  '.P.o..o...............G.',
  '####%%##################',
  '########################',
].join('\n');

test('a picture has each thing for as long as the run does', () => {
  const log = { inputs: right(240), changes: [] };
  const svg = drawClip(subjectOf(engine, { config: { ...defaultConfig(engine), level }, log }, {}), 'light', false);
  const run = new Run(engine, { level, params }, log);
  const ticksOf = (event) => [...log.inputs.keys()].filter((tick) => run.at(tick, 'events') & engine.events[event]);
  const changes = (name) =>
    [...svg.matchAll(new RegExp(`values="([01;]+)" keyTimes="([^"]+)"/><path data-thing="${name}"`, 'g'))].map(
      ([, values, times]) => ({ values, ticks: times.split(';').map((share) => Number(share) * 4.8 * 60) }),
    );
  const isSoonAfter = (shown, tick) => shown > tick && shown < tick + 3;
  const collected = ticksOf('collected');
  expect(changes('coin').map(({ values, ticks }, at) => [values, isSoonAfter(ticks[1], collected[at])])).toEqual([
    ['1;0', true],
    ['1;0', true],
  ]);
  const [whole, crumbling] = changes('crumbling');
  expect([whole.values, crumbling.values]).toEqual(['1;0;1', '0;1;0']);
  expect(isSoonAfter(crumbling.ticks[2], ticksOf('crumbled')[0])).toBe(true);
  expect(svg.match(/href="#coyote-(coin|refill|crumbling)"/g)).toHaveLength(7);
  expect(svg.match(/(?<=data-zone=")\w+(?="><)/g)).toEqual(['water', 'wind', 'ice']);
  expect(svg.match(/(?<=type="translate"[^>]+\/><g data-thing=")\w+/g)).toEqual(['enemy', 'hazard']);
  expect(svg).not.toMatch(/NaN|undefined/);
});

describe('among things', () => {
  const setup = { level, params: { ...params, airJumps: 1, groundPound: true, glide: true } };
  const inputs = packInputs(randomPlay(3, 3000));

  test('rewinding, a ghost of the same tuning and a clip are exact, through an edit', () => {
    const run = new Run(engine, setup);
    const ghost = new Ghost(engine, setup);
    const tiles = [{ x: 2, y: 3, tile: 'o' }];
    let seen = 0;
    const hashes = Array.from(inputs, (input, tick) => {
      if (tick === 1000) for (const edit of [() => run.change({ tiles }), () => ghost.world.setTiles(tiles)]) edit();
      ghost.follow(run, input, true, () => run.record(input));
      expect(ghost.world.hash()).toBe(run.world.hash());
      seen |= run.world.state.events;
      return run.world.hash();
    });
    const missed = ['collected', 'crumbled', 'refilled', 'died'].filter((name) => !(seen & engine.events[name]));
    expect(missed).toEqual([]);
    for (let tick = 2999; tick > 0; tick -= 97) {
      run.seek(tick + 1);
      expect(run.world.hash()).toBe(hashes[tick]);
    }
    const clip = run.clip(1300, 2000);
    const again = new Run(engine, clip.setup, clip.log);
    again.seek(700);
    expect(again.world.hash()).toBe(hashes[1999]);
  });

  test('a ghost at another tick rate takes the coins, and its blocks go at the same time', () => {
    const leader = engine.createWorld(setup);
    while (thingsIn(engine, leader).away.get(thingAt(4, 1)) !== 'crumbling') leader.step({ x: 1 });
    const ghost = new Ghost(engine, { level, params: { ...setup.params, tickRate: 120 } });
    ghost.rejoin(leader);
    expect(thingsIn(engine, ghost.world)).toEqual(thingsIn(engine, leader));
    const [own, its] = [leader, ghost.world].map((world) => {
      let ticks = 0;
      for (; thingsIn(engine, world).away.get(thingAt(4, 1)) !== 'gone'; ticks++) world.step();
      return ticks / world.params.tickRate;
    });
    expect(its).toBe(own);
  });

  test('a rival has its own things, wherever the racer goes back to', () => {
    const log = { inputs: right(400), changes: [] };
    const [rival, racer] = [new Rival(engine, setup, log), new Run(engine, setup, log)];
    expect(rival.world.state).toMatchObject({ finished: true, coins: 2 });
    for (const tick of [100, 20, 21, 60, 5]) {
      racer.seek(tick);
      rival.keepUpWith(racer.world);
      expect(rival.world.hash()).toBe(racer.world.hash());
    }
  });
});
