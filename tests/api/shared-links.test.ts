// Whatever takes a link gets what the page shows for it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { worthWatching } from '../../web/engine/runs/activity.ts';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { packInputs } from '../../web/engine/input.ts';
import { Run } from '../../web/engine/runs/run.ts';
import { cli, coyote, scratch } from '../support/coyote.ts';

const { folder } = scratch();
const level = 'P........G\n##########';
const link = await coyote.encodeLink({
  level,
  params: { moveClamp: 0 },
  inputs: Array(60).fill({ x: 1 }),
  changes: [{ tick: 30, params: { moveClamp: 7 }, tiles: [{ x: 4, y: 1, tile: 'C' }] }],
});
const pictured = (name, ...options) => {
  expect(cli('picture', join(folder, name), ...options)).toMatchObject({ status: 0 });
  return readFileSync(join(folder, name), 'utf8');
};

test('a tuning or a game from a replay has the values and the level that it ends with', async () => {
  expect((await coyote.importTuning(link)).params.moveClamp).toBe(7);
  expect(cli('export', 'godot', join(folder, 'game'), '--config', link).status).toBe(0);
  expect(readFileSync(join(folder, 'game/tuning.tres'), 'utf8')).toContain('top_speed = 112');
  expect(cli('level', join(folder, 'game/main.tscn')).stdout).toContain('P...C....G');
});

test('so has a still picture', async () => {
  const ended = await coyote.encodeLink({ level: 'P...C....G\n##########\n', params: { moveClamp: 7 } });
  expect(pictured('replay.svg', '--config', link, '--still')).toBe(pictured('ended.svg', '--config', ended));
});

test('a picture takes a link that has edits', () => {
  expect(pictured('edits.svg', '--config', '#v=3&acceleration=50&edit.keep.acceleration=true')).toContain('<svg');
});

test('a clip does not begin with a tuning that was replaced before the first press', async () => {
  const engine = await loadHeadless();
  const inputs = packInputs(Array.from({ length: 90 }, (_, tick) => ({ x: Number(tick >= 60) })));
  const log = { inputs, changes: [{ tick: 50, params: { moveClamp: 7 } }] };
  expect(worthWatching(new Run(engine, { level, params: engine.preset() }, log))).toEqual([50, 90]);
});
