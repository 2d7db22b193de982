// A running game, and its tuning file as that changes. The changes are in watching.gd.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import { Project, resultsIn } from './project.ts';

const { folder } = scratch();

test('a paused game takes up each whole change to the file, with one signal, and passes over the rest', async () => {
  const project = new Project(needs(programs.godot), folder);
  const { files } = await coyote.exportProject('godot');
  const scripts = Object.entries(files).filter(([path]) => /^addons\/coyote\/.*\.gd$/.test(path));
  const tuning = await coyote.exportTuning('godot', { tileSize: 32, params: { moveClamp: 10, airJumps: 1 } });
  project.write({ ...Object.fromEntries(scripts), 'project.godot': 'config_version=5\n', 'watched.tres': tuning });
  // From before swimming, whose speed is then not the class's default, but that at this tile size.
  project.write({ 'old.tres': readFileSync('tests/released/8e861e9/tuning.tres') });
  project.addScripts('watching.gd');
  await project.import();
  const results = resultsIn(await project.run('-s', 'tests/watching.gd'));
  // The top speed, the character's air jumps, the tile size, and how often `changed` was sent.
  const passedOver = [222, 3, 32, 0];
  const usual = coyote.presets.default.moveClamp * 16;
  expect(results).toEqual({
    untouched: [320, 1, 32, 0],
    'two values': [111, 3, 32, 1],
    'again at once': [222, 3, 32, 1],
    'cut in a number': passedOver,
    'cut between lines': passedOver,
    'cut in the last line': passedOver,
    empty: passedOver,
    'no number': passedOver,
    'set twice': passedOver,
    missing: passedOver,
    'tile size': [222, 3, 64, 1],
    'left out': [usual, 3, 64, 1],
    'older file': [24, 1],
    default: usual,
    place: [40, expect.closeTo(-500, 2)],
    'own value': 0.25,
    watchers: 0,
    late: 333,
  });
});
