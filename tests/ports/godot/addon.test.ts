// addons/coyote in a project that has nothing else of the export. The scenes are in own_game.gd.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tracedTunings } from '../../../web/engines/traces.ts';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import { recorder } from '../traces.ts';
import { Project, resultsIn } from './project.ts';

const { folder } = scratch();
const tunings = [...tracedTunings(recorder)].slice(0, 60).map(([name, config], index) => ({
  name,
  config: {
    ...config,
    params: { ...config.params, jumpBuffer: 1 / (7 + index), jumpHeight: 20 + Math.sqrt(index) },
    title: `“${name}” \\ "quoted"\n跳 🦊`,
  },
  tileSize: [16, 18, 32, 100][index % 4],
}));

async function playAll() {
  const project = new Project(needs(programs.godot), folder);
  const { files } = await coyote.exportProject('godot');
  project.write(Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith('addons/coyote/'))));
  project.write({ 'project.godot': 'config_version=5\n' });
  for (const { name, config, tileSize } of tunings)
    project.write({ [`tunings/${name}.tres`]: await coyote.exportTuning('godot', { ...config, tileSize }) });
  project.addScripts('scenes.gd', 'own_game.gd');
  await project.import();
  const output = await project.run('--fixed-fps', '60', '-s', 'tests/own_game.gd');
  return resultsIn(output);
}

let played;
const scene = async (name: string) => (await (played ??= playAll()))[name];
const near = (value: number, digits = 1) => expect.closeTo(value, digits);
const jump = coyote.measureJump({}).height * 16;

test('with no input map, Space jumps as high as in the playground, and the signals tell of it', async () => {
  expect(await scene('keys')).toEqual({
    height: near(jump),
    told: ['jump', 'ground', 'fall', 'idle', 'landed'],
    on_floor: [true, false],
  });
});

test('it runs over a circle, a concave polygon, a turned box, a capsule and line segments', async () => {
  const { frames, tops } = await scene('shapes');
  expect(frames).toBeLessThan((1.1 * 60 * 980) / 16 / coyote.presets.default.moveClamp);
  const boxTop = 6 + 50 * Math.sin(0.4) + 10 * Math.cos(0.4);
  expect(tops).toEqual([20, 45, boxTop, 8, 30].map((top) => near(top)));
});

test('it slides off a slope that is too steep, and cannot walk up it', async () => {
  expect(await scene('steep')).toEqual({ slid_to: near(0), climbed: near(0, 0) });
});

test('it rides a body that a tween moves', async () => expect(await scene('lift')).toEqual([near(200), near(-55)]));
test('a conveyor carries it', async () => expect(await scene('conveyor')).toEqual(near(60, -0.5)));

test('it stands on a rigid body, and jumps off it', async () => {
  expect(await scene('crate')).toEqual({ gap: near(0, 0), pose: 'idle', height: near(jump + 24, -0.5) });
});

test('it keeps its footing as tiles change', async () => expect(await scene('tile_edit')).toEqual(near(-80, 2)));
test('put into the floor, it comes out on top', async () => expect(await scene('teleport')).toEqual([300, near(0)]));

test('setting its velocity is a push', async () => {
  const world = coyote.createWorld({ level: '.P.\n###' });
  world.run(Array(30).fill({}));
  world.push({ vy: 25 });
  const top = Math.max(...Array.from({ length: 60 }, () => (world.step({}), world.state.y)));
  expect(await scene('throw')).toEqual(near((top - 1 - world.params.extentsY) * 16));
});

test("the game's own areas see it, once", async () => expect(await scene('area')).toEqual([true]));

test('it moves alike 100,000 pixels from the origin', async () => {
  const { height, went } = await scene('far');
  expect(height).toEqual(near(jump, 0));
  expect(went).toBeGreaterThan(0.9 * 16 * coyote.presets.default.moveClamp);
});

test('it jumps as high at another physics rate', async () => {
  expect(await scene('other_rate')).toEqual({ height: near(jump), rate: 144 });
});

test('a script that extends it can have its own _init, _ready and _physics_process', async () => {
  expect(await scene('extended')).toEqual({ height: near(jump), counts: true });
});

test('it can be removed in one of its signals', async () => expect(await scene('freed')).toBe(false));

test('a change to the tuning applies at once', async () => {
  expect(await scene('retuned')).toEqual(near(coyote.measureJump({ params: { jumpHeight: 24 } }).height * 16));
});

test('a script can drive it', async () => expect(await scene('scripted')).toEqual(near(jump)));
test('it respawns at a checkpoint', async () => expect(await scene('trigger')).toEqual(['checkpoint', 'died', 50]));
test('a pause does not change a jump', async () => expect(await scene('pause')).toEqual(near(jump)));

test('it lets go when it stops reading actions', async () => expect(await scene('cutscene')).toBe(0));
test('it is knocked back, though it runs on', async () => expect(await scene('knocked_back')).toEqual(near(-100)));
test('it lies still while it is dead', async () => expect(await scene('corpse')).toEqual([0, 'dead']));

test('in slow motion, it moves as far in every frame', async () => {
  expect(await scene('slow_motion')).toEqual(Array(12).fill(near((16 * coyote.presets.default.moveClamp) / 240, 2)));
});

test('things tell what happens to them, can be freed as they do, and come back', async () => {
  expect(await scene('things')).toEqual({
    told: ['collected', 'cracked', 'crumbled', 'stomped', 'hit', 'returned', 'returned'],
    coins: [2, 0],
    is_back: true,
  });
});

test('a zone changes the character and not its tuning, and leaves no trace', async () => {
  const higher = coyote.measureJump({ params: { jumpHeight: 24 } }).height * 16;
  expect(await scene('zone')).toEqual({
    told: ['entered', 'exited'],
    inside: [3, coyote.presets.default.airJumps, near(higher)],
    after: near(jump),
  });
});

test('the inspector has groups, ranges and units', async () => {
  const rows = Object.fromEntries(await scene('resaved'));
  expect(rows).toMatchObject({ Jumping: '', jump_speed: expect.stringMatching(/^[\d.]+,[\d.]+,.*suffix:px\/s$/) });
});

test('a tuning that Godot has saved again imports as it left', async () => {
  await scene('resaved');
  for (const { name, config } of tunings) {
    const { title, preset, params } = await coyote.importTuning(readFileSync(join(folder, `tunings/${name}.tres`)));
    expect({ title, preset, params }).toEqual({ title: config.title, preset: config.preset, params: config.params });
  }
});
