// Godot scenes that are written here by hand: inherited, damaged and hostile ones, and Coyote's own exports.
import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';

const scene = (...parts: string[]) => ['[gd_scene format=3]', ...parts, ''].join('\n');
const use = (name: string, type = 'PackedScene') => `[ext_resource type="${type}" path="res://${name}" id="${name}"]`;
const tileSet = (tile = '', set = '') => `[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
${tile}
[sub_resource type="TileSet" id="set"]
physics_layer_0/collision_layer = 1
${set}
sources/0 = SubResource("a")`;
const box = '[sub_resource type="RectangleShape2D" id="box"]\nsize = Vector2(12, 12)';
const root = '[node name="Level" type="Node2D"]';
const floor = `[node name="Map" type="TileMap" parent="."]
tile_set = SubResource("set")
format = 2
layer_0/tile_data = PackedInt32Array(${[0, 1, 2, 3].map((x) => `${65536 + x}, 0, 0`).join(', ')})`;
const boxed = (name: string, type: string, x: number, rest = '') => `[node name="${name}" type="${type}" parent="."]
position = Vector2(${16 * x + 8}, 10)
${rest}
[node name="Shape" type="CollisionShape2D" parent="${name}"]
shape = SubResource("box")`;
const base = scene(tileSet(), box, root, floor, boxed('Player', 'CharacterBody2D', 0));

async function read(text: string, neighbours = {}, path = 'level.tscn') {
  const imported = await coyote.importLevel(text, { neighbours, path });
  return { ...imported, rows: coyote.readLevel(imported.text).rows };
}

test.each(Object.keys(coyote.levels))('the Godot project of %s imports as that level', async (name) => {
  const { files } = await coyote.exportProject('godot', { level: coyote.levels[name], tileSize: 16 + name.length });
  const { text, missing } = await read(files['main.tscn'] as string, files, 'main.tscn');
  expect([coyote.readLevel(text), missing]).toEqual([coyote.readLevel(coyote.levels[name]), []]);
});

test('an inherited scene changes and adds to its base, which is found from project.godot or by name', async () => {
  const level = scene(
    use('shared/base.tscn'),
    box,
    '[node name="One" instance=ExtResource("shared/base.tscn")]',
    '[node name="Player" parent="." index="1"]\nposition = Vector2(24, 10)',
    boxed('Finish', 'Area2D', 3),
  );
  const expected = { rows: ['.P.G', '####'], warnings: [] };
  const project = { 'game/project.godot': '', 'game/shared/base.tscn': base, 'game/old/base.tscn': scene(root) };
  expect(await read(level, project, 'game/levels/one.tscn')).toMatchObject(expected);
  const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(await read(windows(level), { 'base.tscn': windows(base) })).toMatchObject(expected);
  await expect(read(level)).rejects.toThrow(/no tiles.*missing.*base\.tscn/);
});

test("an enemy's hit box is not spikes, and what a script may move gets a warning", async () => {
  const actor = (name: string, type: string) =>
    scene(
      use('a.gd', 'Script'),
      box,
      `[node name="${name}" type="${type}"]\nscript = ExtResource("a.gd")`,
      boxed('KillZone', 'Area2D', 0),
    );
  const level = (name: string) =>
    `${base.replace('\n', `\n${use('it.tscn')}\n`)}[node name="${name}" parent="." instance=ExtResource("it.tscn")]\nposition = Vector2(32, 0)`;
  const enemy = await read(level('Blob'), { 'it.tscn': actor('Blob', 'CharacterBody2D') });
  expect([enemy.rows[0], enemy.doubted]).toEqual(['P...', ['Blob']]);
  const plant = await read(level('Cactus'), { 'it.tscn': actor('Cactus', 'Node2D') });
  expect([plant.rows[0], plant.warnings]).toEqual(['P.^.', [expect.stringMatching(/have a script.*"Cactus"/)]]);
});

test('custom data that is not understood is named', async () => {
  const tiles = tileSet('0:0/0/custom_data_0 = true', 'custom_data_layer_0/name = "ouchy"');
  expect((await read(scene(tiles, box, root, floor, boxed('Player', 'CharacterBody2D', 0)))).doubted).toEqual([
    'ouchy',
  ]);
});

test.each([
  ['a static body', boxed('It', 'StaticBody2D', 2), 'P.#.', []],
  ['a frozen body', boxed('It', 'RigidBody2D', 2, 'freeze = true'), 'P.#.', []],
  ['a loose body', boxed('It', 'RigidBody2D', 2), 'P...', ['It']],
  ['a body with a script', boxed('It', 'StaticBody2D', 2, 'script = ExtResource("a.gd")'), 'P.#.', ['It']],
  ['a body that is made to be moved', boxed('It', 'AnimatableBody2D', 2), 'P.#.', ['It']],
  ['a conveyor', boxed('It', 'StaticBody2D', 2, 'constant_linear_velocity = Vector2(9, 0)'), 'P.#.', []],
  ['a surface that rises', boxed('It', 'StaticBody2D', 2, 'constant_linear_velocity = Vector2(0, -9)'), 'P.#.', ['It']],
  ['a one-way shape', `${boxed('It', 'StaticBody2D', 2)}\none_way_collision = true`, 'P.-.', []],
  [
    'one that is turned',
    `${boxed('It', 'StaticBody2D', 2)}\none_way_collision = true\nrotation = 3.14159`,
    'P.-.',
    ['It'],
  ],
  ['a shape that is off', `${boxed('It', 'StaticBody2D', 2)}\ndisabled = true`, 'P...', []],
  [
    'one that a script may switch on',
    `${boxed('It', 'StaticBody2D', 2, 'script = ExtResource("a.gd")')}\ndisabled = true`,
    'P...',
    ['It'],
  ],
  [
    'a placeholder',
    '[node name="It" parent="." instance_placeholder="res://it.tscn"]\nposition = Vector2(32, 0)',
    'P...',
    ['It'],
  ],
])('%s is read as Godot has it, or is unsure', async (_, node, row, doubted) => {
  const it = scene(box, '[node name="It" type="Node2D"]', boxed('Body', 'StaticBody2D', 0));
  const level = await read(`${base.replace('\n', `\n${use('a.gd', 'Script')}\n`)}${node}\n`, { 'it.tscn': it });
  expect([level.rows[0], level.doubted]).toEqual([row, doubted]);
});

test.each([
  ['[gd_scene load_steps=2 format=2]\n[node name="A" type="Node2D"]', /Godot 3/],
  [base.replace('format=3', 'format=9'), /later Godot/],
  [base.replace('[node name="Map"', '<<<<<<< HEAD\n$&'), /Line \d+ is a merge conflict/],
  [base.slice(0, base.indexOf('65538')), /bracket that is never closed/],
  [base.replace('65538, 0, 0', '65538, 0'), /tile_data should be numbers in groups of 3/],
  [base.replace('Vector2(8, 10)', 'Vector2(nan, 10)'), /position should be/],
  [base.replace('SubResource("set")', 'SubResource("gone")'), /gone.*does not define/],
  [base.replace('65539,', '70000,'), /too large/],
  [scene(tileSet('', 'tile_shape = 1'), root, floor), /isometric/],
  [scene(root), /no tiles and no static bodies/],
])('bad scene %# is refused by name', (text, message) => expect(read(text)).rejects.toThrow(message));

test('scenes that instance without end are refused', async () => {
  const holding = (name: string, count: number) =>
    scene(
      use(name),
      root,
      ...Array.from({ length: count }, (_, at) => `[node name="N${at}" parent="." instance=ExtResource("${name}")]`),
    );
  const chain = (length: number, count: number) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [`${at}.tscn`, holding(`${at + 1}.tscn`, count)]));
  await expect(read(holding('a.tscn', 1), { 'a.tscn': holding('level.tscn', 1), 'level.tscn': '' })).rejects.toThrow(
    'level.tscn has a.tscn has level.tscn',
  );
  await expect(read(holding('0.tscn', 1), chain(300, 1))).rejects.toThrow(/nested too deeply/);
  // Ten million million nodes, which no reader could build and then count.
  await expect(read(holding('0.tscn', 10), chain(12, 10))).rejects.toThrow(/too many nodes/);
});
