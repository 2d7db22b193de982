// An export over an earlier one keeps what it is not asked to change.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEarlierExport } from '../../web/cli/earlier-export.ts';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import released from '../released/8e861e9/written.json';
import { cli, coyote, scratch } from '../support/coyote.ts';

const { folder, write } = scratch();
const at = (...parts) => join(folder, ...parts);
const level =
  'title: Cave\nhint: Press {jump}.\nwithout: dashes\nplatform: one-way 3x1 at 2,2 to 5.5,3 speed 3 pause 0.5\n..........\n........H.\n........H.\n.P..^.C.HG\n##########\n';
const made = {
  title: 'Mine',
  preset: 'floaty',
  params: { moveClamp: 9.3 },
  edits: { topSpeed: 9.3 },
  view: {
    zoom: 1.3,
    damping: 0.17,
    lookAhead: 0.4,
    facingOffset: 1.1,
    offsetX: -2.3,
    offsetY: 0.7,
    deadZoneWidth: 3.3,
    deadZoneHeight: 2.1,
    platformSnap: true,
    roomTime: 0.85,
    shake: 1.2,
  },
  level,
  start: { x: 2.25, y: 3.75 },
};
const link = await coyote.encodeLink(made);

async function expectExport(engine, name, options, only = '') {
  const { files } = await coyote.exportProject(engine, options);
  for (const [path, content] of Object.entries(files))
    if (path.startsWith(only)) expect(readFileSync(at(name, path), 'utf8'), path).toBe(content);
}

describe.each(['godot', 'phaser', 'unity'] as const)('%s', (engine) => {
  const run = (...args) => expect(cli('export', engine, at(engine), ...args)).toMatchObject({ status: 0 });

  test('each option changes its own part alone', async () => {
    run('--config', link, '--tile-size', '64');
    run();
    await expectExport(engine, engine, { ...made, tileSize: 64 });
    run('--tile-size', '24');
    await expectExport(engine, engine, { ...made, tileSize: 24 });
    run('--config', 'tight');
    const tight = { ...made, title: '', preset: 'tight', params: {}, edits: {}, tileSize: 24 };
    await expectExport(engine, engine, tight);
    if (engine === 'unity') return;
    run('dash');
    await expectExport(engine, engine, { ...tight, level: 'dash', start: undefined });
    run('--config', '#v=3&preset=celeste');
    await expectExport(engine, engine, { preset: 'celeste', level: 'dash', tileSize: 24 });
    run('--config', '#v=3&level=flat');
    await expectExport(engine, engine, { level: 'flat', tileSize: 24 });
  });
});

test.each(['godot', 'phaser'] as const)('every built-in level is read back from %s as it left', async (target) => {
  const engine = await loadHeadless();
  const presets = Object.keys(coyote.presets).filter((name) => coyote.presets[name].mover === 'swept');
  for (const [index, level] of Object.keys(coyote.levels).entries()) {
    const options = { level, preset: presets[index % presets.length], tileSize: [16, 7, 48][index % 3] };
    const { files } = await coyote.exportProject(target, options);
    for (const [path, content] of Object.entries(files))
      if (!/\.(gd|js|ts)$/.test(path)) write(`back-${target}/${path}`, content);
    const earlier = await readEarlierExport(engine, target, at(`back-${target}`));
    expect([earlier.problems, earlier.options.start], level).toEqual([{}, undefined]);
    expect((await coyote.exportProject(target, earlier.options)).files, level).toEqual(files);
  }
});

test.each(['godot', 'phaser'] as const)('a start anywhere is read back from %s, and costs no tile', async (target) => {
  const engine = await loadHeadless();
  const starts = [
    [8.5, 2.5],
    [9.4, 1.7],
    [4.5, 1.5],
    [0, 0],
    [10, 9],
    [6.5, 1.6],
    [3.3, 2.2],
    [5.123, 4.987],
    [1.2, 1.5],
  ];
  for (const [x, y] of starts) {
    const { files } = await coyote.exportProject(target, { ...made, start: { x, y }, tileSize: 24 });
    for (const [path, content] of Object.entries(files))
      if (!/\.(gd|js|ts)$/.test(path)) write(`start-${target}/${path}`, content);
    const { options } = await readEarlierExport(engine, target, at(`start-${target}`));
    expect((await coyote.exportProject(target, options)).files, `${x},${y}`).toEqual(files);
  }
});

test("the addon of a game is updated at the game's tile size, and around a tuning changed in Godot", async () => {
  const run = (...args) => cli('export', 'godot', at('game'), '--only', 'addons/coyote', ...args);
  write('game/main.tscn', 'mine');
  run('--config', 'floaty', '--tile-size', '64');
  expect(run()).toMatchObject({ status: 0, stderr: expect.stringContaining('Kept the tuning and tile size') });
  await expectExport('godot', 'game', { preset: 'floaty', tileSize: 64 }, 'addons');
  run('--config', 'tight');
  await expectExport('godot', 'game', { preset: 'tight', tileSize: 64 }, 'addons');

  const path = 'game/tuning.tres';
  const edited = `${readFileSync(at(path), 'utf8').replace(/^coyote_time = .*/m, 'coyote_time = 0.3')}health = 3\n`;
  write(path, edited);
  expect([run().status, run('--config', 'retro').status, readFileSync(at(path), 'utf8')]).toEqual([0, 2, edited]);
  expect([run('--force').status, readFileSync(at(path), 'utf8')]).toEqual([0, edited]);
  expect(run('--tile-size', '32', '--force').status).toBe(0);
  expect((await coyote.importTuning(readFileSync(at(path)))).params.coyoteTimeThreshold).toBe(0.3);

  write(path, '[resource]\n<<<<<<< HEAD');
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringMatching(/tuning\.tres cannot be read/) });
});

describe("the manual's line for a game's CI", () => {
  const update = (name) =>
    cli('export', 'godot', at(name), '--only', 'addons/coyote', '--config', 'tight', '--tile-size', '32').status;
  const read = (...parts) => readFileSync(at(...parts), 'utf8');
  const inner = 'addons/coyote/tuning.tres';
  const tight = coyote.exportTuning('godot', { preset: 'tight', tileSize: 32 });

  test('updates a tuning that is inside the addon, and makes no other', async () => {
    for (const [path, text] of Object.entries(released.godot)) write(`inner/${path}`, text);
    expect([update('inner'), read('inner', inner), existsSync(at('inner/tuning.tres'))]).toEqual([
      0,
      await tight,
      false,
    ]);
    expect(read('inner/addons/coyote/character.tscn')).toContain(`path="res://${inner}"`);
  });

  test("leaves alone a tuning.tres that is the game's own", async () => {
    const own = '[gd_resource type="Resource" script_class="Balance" format=3]\n\n[resource]\ngravity = 3\n';
    write('clash/tuning.tres', own);
    expect([update('clash'), read('clash', inner), read('clash/tuning.tres')]).toEqual([0, await tight, own]);
  });

  test('with a tuning in both places, updates the one that is read', async () => {
    const old = released.godot[inner];
    cli('export', 'godot', at('both'));
    write(`both/${inner}`, old);
    expect([update('both'), read('both/tuning.tres'), read('both', inner)]).toEqual([0, await tight, old]);
    write('both/main.tscn', 'mine');
    write(`both/${inner}`, await tight);
    expect(cli('export', 'godot', at('both'), '--only', 'addons').stdout).toContain(at('both', inner));
  });
});

test('files that were deleted come back as they were', async () => {
  cli('export', 'godot', at('mended'), '--config', link, '--tile-size', '64');
  rmSync(at('mended/level'), { recursive: true });
  expect(cli('export', 'godot', at('mended')).status).toBe(0);
  await expectExport('godot', 'mended', { ...made, tileSize: 64 });
});
