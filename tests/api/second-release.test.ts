// What 8e861e9 did and wrote. The files in tests/released/8e861e9/ were made by it, and are never made again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli, coyote } from '../support/coyote.ts';
import { inputsWithHeldButtons, pathOf } from '../support/released-runs.ts';

const folder = 'tests/released/8e861e9';
const read = (name) => readFileSync(`${folder}/${name}`, 'utf8');
const { levels, runs } = JSON.parse(read('runs.json'));
const presets = JSON.parse(read('presets.json'));
const worldOf = ({ level, preset, params }) =>
  coyote.createWorld({ level: levels[level], preset, params: { ...params, edition: 2 } });

/** The edition goes up with each release that corrects movement. */
function tuningOf({ preset, params = {} }) {
  const all = { ...presets.default, ...presets[preset], ...params };
  delete all.edition;
  return { preset, params: all };
}

test.each(Object.keys(presets))('the preset %s has every value that it had', (preset) => {
  expect(coyote.presets[preset]).toMatchObject(tuningOf({ preset }).params);
});

test.each<any>(runs)('run $seed, of $preset on $level, goes where it went', (run) => {
  expect(pathOf(worldOf(run), inputsWithHeldButtons(run.seed, 2000 * run.path.length))).toEqual(run.path);
});

test.each<any>(JSON.parse(read('states.json')))('saved state %#, of $preset on $level, goes on as it did', (state) => {
  const world = worldOf(state);
  world.restore(state.saved);
  expect(world.save().slice(0, state.saved.length)).toEqual(state.saved);
  expect(pathOf(world, inputsWithHeldButtons(state.seed, 2000))).toEqual(state.path);
});

test.each<any>(JSON.parse(read('links.json')))('a link, $about, opens whole and ends where it did', async (pin) => {
  const { opens, link, end } = pin;
  const decoded = await coyote.decodeLink(link);
  expect(decoded).toMatchObject({
    ...opens,
    ...tuningOf(opens),
    ...(opens.b && { b: tuningOf(opens.b) }),
    warnings: [],
  });
  expect(coyote.replay(decoded)).toMatchObject(end);
});

test.each([
  ['tuning.json', { view: { zoom: 1.5 } }],
  ['tuning.tres', { scale: { tileSize: 24 } }],
  ['Tuning.asset', { scale: { tileSize: 0.32 } }],
])('%s opens whole', async (name, own) => {
  const params = { moveClamp: 9.3, jumpBuffer: 0.21, airJumps: 1, extentsY: 0.61 };
  const tuning = await coyote.importTuning(read(name));
  expect({ ...tuning, scale: tuning.scale }).toMatchObject({
    title: 'Snappy "跳"',
    ...tuningOf({ preset: 'celeste', params }),
    ...own,
  });
});

test("the import dialog's corrections still settle their map", () => {
  const given = ['level', `${folder}/glade.tmj`, '--strict'];
  const { status, stdout } = cli(...given, '--corrections', `${folder}/corrections.json`);
  expect([status, coyote.readLevel(stdout).rows]).toEqual([0, ['PHHG', '####']]);
  expect(cli(...given).status).not.toBe(0);
});
