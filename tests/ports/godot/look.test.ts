// The sprite, the camera, the overlay and the tuning's file, in a game of somebody's own. The scenes are in look_game.gd.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import { Project, resultsIn } from './project.ts';

const { folder } = scratch();
const usual = coyote.presets.default;
/** At 32 pixels to a tile, this speed is the class's default, which Godot leaves out of a file. */
const sparse = { params: { moveClamp: usual.moveClamp / 2, jumpHeight: 20.1 }, tileSize: 32 };

async function playAll() {
  const project = new Project(needs(programs.godot), folder);
  const { files } = await coyote.exportProject('godot');
  project.write(Object.fromEntries(Object.entries(files).filter(([path]) => /^(addons|tuning)/.test(path))));
  project.write({
    'project.godot': 'config_version=5\n[editor_plugins]\nenabled=PackedStringArray("res://tests/plugin.cfg")\n',
    'tests/plugin.cfg': '[plugin]\nname="Test"\ndescription=""\nauthor=""\nversion=""\nscript="look_editor.gd"\n',
    'tunings/released.tres': readFileSync('tests/released/8e861e9/tuning.tres'),
    'tunings/sparse.tres': (await coyote.exportTuning('godot', sparse)).replace(/^top_speed.*\n/m, ''),
  });
  project.addScripts('look_game.gd', 'look_editor.gd');
  const editor = JSON.parse(/^editor: (.*)/m.exec(await project.import())[1]);
  const output = await project.run('--fixed-fps', '60', '-s', 'tests/look_game.gd');
  return { editor, ...resultsIn(output) };
}

let played;
const scene = async (name: string) => (await (played ??= playAll()))[name];
const near = (value: number, digits = 1) => expect.closeTo(value, digits);

describe('the tuning', () => {
  test("character.tscn finds the game's, and one that is inside the addon first", async () => {
    expect((await scene('tunings')).found).toEqual(['res://tuning.tres', 'res://addons/coyote/tuning.tres']);
  });

  test('an earlier file has the values that it lacks at its own tile size', async () => {
    expect((await scene('tunings')).released).toEqual([24, near(223.2, 9), 1.5]);
  });

  test('a script rescales only when it asks to', async () => expect((await scene('tunings')).scripted).toEqual([1, 4]));

  test('a change of tile size in the editor keeps the feel, and loading, copying and undoing change nothing', async () => {
    const { loaded, copied, changed, undone, reloaded, slider } = await scene('editor');
    expect(loaded).toMatchObject({ tile_size: 32, top_speed: 16 * usual.moveClamp, jump_speed: near(32 * 20.1, 9) });
    expect([copied, undone]).toEqual([loaded, loaded]);
    expect(changed).toMatchObject({ tile_size: 48, top_speed: 24 * usual.moveClamp, coyote_time: loaded.coyote_time });
    expect(reloaded.jump_speed).toEqual(near(changed.jump_speed, 4));
    const { params, scale } = await coyote.importTuning(readFileSync(join(folder, 'tunings/changed.tres')));
    expect([params, scale.tileSize]).toEqual([{ ...usual, ...sparse.params }, 48]);
    const { files } = await coyote.exportProject('godot', { tileSize: 48 });
    const ends = /range\((.*?), (.*?),.* var top_speed/.exec(files['addons/coyote/tuning.gd'] as string).slice(1);
    expect(slider.split(',').slice(0, 2).map(Number)).toEqual(ends.map(Number));
  });
});

describe('CoyoteSprite', () => {
  test('it finds the sprite, plays and flips it, and hides the stand-in', async () => {
    expect(await scene('poses')).toEqual({
      seen: ['Idle', 'Walk left', 'JUMP left', 'Walk left', 'Idle left'],
      has_stand_in: false,
    });
  });

  test('it goes by common names, near poses and the map', async () => {
    expect(await scene('names')).toEqual([
      ['idle', 'Running', 'idle', 'wall-slide', 'Running', 'death', 'idle'].map((name) => `hero_${name}`),
      ['sit', 'scamper', 'sit', 'WallJump', 'Roll', 'sit', 'Roll'],
      Array(7).fill(''),
    ]);
  });

  test("it leaves the game's own animations alone, unless that is turned off", async () => {
    expect(await scene('one_shots')).toEqual({
      attack: ['attack', 'attack', 'run'],
      wave: ['wave', 'run', 'run'],
      once: ['wave', 'wave', 'run'],
      unasked: ['idle', 'run', 'run'],
      missing: false,
    });
  });

  test('it drives a Sprite2D by its AnimationPlayer', async () => expect(await scene('keyed')).toEqual([1, 2, 3]));

  test('off-centre art flips and squashes about its feet, and keeps its own scale and offset', async () => {
    const { lowest, ...rest } = await scene('placed');
    const tallest = near(1.3);
    expect(rest).toEqual({ flips: true, slip: near(0), tallest, is_as_it_was: true, grown: [4, 4] });
    expect(lowest).toBeLessThan(0.8);
  });

  test("it can turn the sprite's children too", async () => {
    expect(await scene('armed')).toEqual([near(-12), near(12), false]);
  });
});

describe('CoyoteCamera', () => {
  test("it aims by its offsets and look-ahead, within the game's limits and at its zoom", async () => {
    expect(await scene('following')).toEqual({
      rest: [near(15), near(-7 - 272 / 4 / 6)],
      running: near(5 + Math.min(10 + 0.25 * 16 * usual.moveClamp, 480 / 8)),
      held: [near(900 - 480 / 4), 2, 900],
    });
  });

  test('it holds still in its dead zone and through a jump, and snaps to a platform', async () => {
    expect(await scene('dead_zone')).toEqual({ moved: near(0), rose: near(32) });
  });

  test('it slides between rooms, and zooms to one only when asked', async () => {
    expect(await scene('rooms')).toEqual({
      first: [0, -52],
      own_zoom: 1,
      half_way: near(120),
      second: [240, 2],
      outside: 1,
    });
  });

  test('a death and a long drop shake it, and a short drop does not', async () => {
    const [death, hop, drop, ...offset] = await scene('shaken');
    expect([hop, offset]).toEqual([0, [3, 0]]);
    for (const share of [death / (2 * 0.5 * 16), drop / (2 * 0.3 * 16)]) expect(share).toEqual(near(0.92));
  });

  test('it finds a character that comes later', async () => expect(await scene('found')).toEqual([true, true]));
});

describe('CoyoteOverlay', () => {
  test("its arcs are the playground's, until the game's own wall is in the way", async () => {
    const { height, minHeight, distance } = coyote.measureJump({});
    expect(await scene('arcs')).toEqual({
      full: near(16 * height),
      tapped: near(16 * minHeight),
      along: near(16 * distance),
      dash: 0,
      walled: near(60),
      is_untouched: true,
    });
  });

  test('it says how late a press was, and the least coyote time that catches it', async () => {
    expect(await scene('late')).toEqual([
      'Jump missed: 50 ms too late after the edge\ncoyote_time is 0.1 s; 0.14 s would have caught it',
      'Jump missed: 17 ms too late after the edge\ncoyote_time is 0.13 s; 0.14 s would have caught it',
      'Coyote time: saved a jump 150 ms late',
    ]);
  });

  test('it says how early a press was, and the least buffer that catches it', async () => {
    expect(await scene('early')).toEqual([
      'Jump missed: 67 ms too early for the landing\njump_buffer_time is 0.1 s; 0.16 s would have caught it',
      'Jump missed: 17 ms too early for the landing\njump_buffer_time is 0.15 s; 0.16 s would have caught it',
      'Jump buffer: saved a jump 150 ms early',
    ]);
  });

  test('it tells of a spent air jump, and of a ceiling', async () => {
    expect(await scene('others')).toEqual([
      'Jump missed: in the air, with no air jump left',
      expect.stringMatching(/^Bumped a ceiling: \d+ ms into the jump, rising at [1-9]\d* px\/s$/),
    ]);
  });

  test('its key turns it on and off, and off it does no work', async () => {
    expect(await scene('toggled')).toEqual([
      [false, true],
      [true, false],
      [false, true],
    ]);
  });
});

test('none of the three changes how the character moves', async () => {
  const [alone, watched] = await scene('watched');
  expect(watched).toEqual(alone);
});
