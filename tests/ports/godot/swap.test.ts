// The addon as the player of somebody's own game. The scenes are in swapped_game.gd and own_moves.gd.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../../native/toolchain/shell.ts';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import { Project, resultsIn } from './project.ts';

const { folder } = scratch();
const recipes = join(root, 'native/ports/recipes');
const { files } = await coyote.exportProject('godot');
const addon = Object.entries(files).filter(([path]) => path.startsWith('addons/coyote/'));

async function playAll() {
  const project = new Project(needs(programs.godot), folder);
  project.write({ ...Object.fromEntries(addon), 'project.godot': 'config_version=5\n' });
  for (const name of readdirSync(join(recipes, 'godot')))
    project.write({ [`recipes/${name}`]: readFileSync(join(recipes, 'godot', name)) });
  project.addScripts('scenes.gd', 'swapped_game.gd', 'own_moves.gd');
  await project.import();
  const play = (name: string) => project.run('--fixed-fps', '60', '-s', `tests/${name}.gd`);
  const output = await play('swapped_game');
  return { output, ...resultsIn(output), ...resultsIn(await play('own_moves')) };
}

let played;
const scene = async (name: string) => (await (played ??= playAll()))[name];
const near = (value: number, digits = 1) => expect.closeTo(value, digits);
const { jumpHeight, airJumps } = coyote.presets.default;
const heightAt = (share: number) => coyote.measureJump({ params: { jumpHeight: share * jumpHeight } }).height * 16;

describe("in the game's own scene", () => {
  test('it keeps the shape and its offset, and says how it moves', async () => {
    expect(await scene('offset')).toEqual({ origin: near(0), left: -2, is_kept: true, height: near(heightAt(1)) });
    const notice = /keeps its shape, and moves as the box around it, 10.0 × 10.0 px/g;
    expect((await scene('output')).match(notice)).toHaveLength(1);
  });

  test('a crouch lowers what areas see, and not the shape that other instances share', async () => {
    expect(await scene('shared_shape')).toEqual({ seen: [true, false, true], stands: true, height: 20 });
  });

  test('a small addition to its velocity on each frame acts, whether it stands or runs', async () => {
    expect(await scene('blown')).toEqual({ standing: near((3 * 61) / 2, -0.5), lost: near(3, 0) });
  });

  test.each([
    ['a round shape is on the floor on a slope', 'round_on_slope', [true, 'idle']],
    ['it follows a change of shape', 'grown', [30, near(0)]],
    ['it falls through the floor when its shape is freed', 'kill_zone', true],
    ['it falls while its shape is disabled, and then lands', 'disabled', [false, near(0), true]],
    ['it respawns where it was put, but not where it was nudged', 'placed', [20, 500, 900]],
    ['the next level forgets the checkpoint', 'next_level', [30, 700]],
    ['a place over a pit does not become its home', 'wrapped', 0],
    ['a home that the game chose stays', 'chosen_home', -50],
    ['a tap while time stands still is dropped', 'frozen', near(0)],
    ['under a scaled parent, the box and the shape have one size', 'scaled', [near(3, 4), near(3, 4), near(0), true]],
    ['mirrored, its offset is mirrored', 'mirrored', [near(-4), near(0), true]],
    ['one-way tiles that are wider than a cell are a plank', 'wide_planks', near(-48)],
    ['an ability that is appended acts', 'appended', [airJumps, 0]],
    ['a cap on its velocity holds', 'capped', near(0, 0)],
    ['it is a plain body until it moves itself', 'plain_body', [-50, 9000, true, near(0)]],
    ["a zone that has an area of the game's acts once", 'zone_with_area', 0.5],
    ['it takes no speed from a platform if the scene says so', 'left_behind', [true, 0]],
    ["it leaves the game's physics rate alone", 'rate', 60],
    ['an enemy that walks into it does not crush it', 'walked_into', 0],
  ])('%s', async (_, name, expected) => expect(await scene(name)).toEqual(expected));

  test('it has no syntax that came after Godot 4.3', () => {
    const later = /\bDictionary\[|@warning_ignore_(start|restore)|@export_tool_button|@abstract/;
    expect(addon.filter(([path, text]) => path.endsWith('.gd') && later.test(String(text)))).toEqual([]);
  });
});

describe('the recipes', () => {
  test.each(readdirSync(recipes))("%s's are five, of under 30 lines each", (engine) => {
    const texts = readdirSync(join(recipes, engine)).map((name) => readFileSync(join(recipes, engine, name), 'utf8'));
    expect(texts.map((text) => text.trimEnd().split('\n').length < 30)).toEqual(Array(5).fill(true));
  });

  test.each([
    ['roll', { poses: ['roll', 'run', 'idle'], passed: true, has_modifier: false }],
    ['roll_into_jump', near(heightAt(1))],
    ['grapple', { longest: near(Math.hypot(80, 40), -0.5), pose: 'swing', flies_on: true }],
    ['cutscene', { told: [], place: [200, near(0)], is_slow: true }],
    ['power_up', [2, near(heightAt(1.25)), near(heightAt(1))]],
    ['stomp', [false, true]],
    ['hit', [true, -200]],
  ])('%s', async (name, expected) => expect(await scene(name)).toEqual(expected));
});

test('a move ends once, whatever ends it, also from inside its own step', async () => {
  const endings = Object.entries(await scene('endings'));
  expect(endings).toHaveLength(17);
  for (const [way, told] of endings) expect.soft(told, way).toEqual(['begin own', 'end own', null]);
});

test('a move can start the next as it ends, but not ahead of one that ended it', async () => {
  const told = ['begin a', 'end a', 'begin b', 'end b', 'begin a', 'end a', 'begin c'];
  expect(await scene('chained')).toEqual([...told, 'c']);
});

test('a move that is handed over to has that very tick', async () => {
  expect(await scene('handed_over')).toEqual(near(1, 3));
});

test("what a move's end does to the velocity takes no bounce away", async () => {
  expect(await scene('bounced')).toEqual([true, true]);
});

test('a move can take over the position, which moves no home', async () => {
  expect(await scene('by_position')).toEqual([500, near(-20), 0]);
});

test('suspended, it stays where it is put, until it respawns', async () => {
  expect(await scene('suspended')).toEqual({ place: [0, -100], pose: 'pipe', goes_on: true });
});

test('modifiers act on one character, last through a death and a change of tuning, and leave no trace', async () => {
  expect(await scene('modifiers')).toEqual({ on: [near(1.5, 9), 1, 1], is_carried: true, is_as_before: true });
});
