// Coins, zones, enemies and the like, where a file states them or a person answers so.
import { expect, test } from 'vitest';
import { cli, coyote, scratch } from '../support/coyote.ts';
import { group, intGrid, layer, map, object, properties, read, tileset } from '../support/maps.ts';

const { write } = scratch();
const lines = ({ text }) => text.split('\n').filter((line) => line.includes(':'));
const floor = layer('Collision', ['......', '......', '......', '111111']);
const room = (...objects: string[]) =>
  map(6, 4, tileset(''), floor, group('Things', [object('name="Player"', [0, 2, 1, 1]), ...objects]));

const lively = `title: All of them
platform: solid 2x1 at 1,3 to 4,3 speed 2
enemy: 0.75x0.7 at 5,1 to 8.3,1 speed 2.5 pause 0.5 phase 0.25
hazard: 1x2 at 9,3 to 9,1 to 7,3 speed 4 loop
enemy: 1x1 at 3,1 speed 3
zone: ice 3x1 at 0,0
zone: conveyor 2x1 at 6,0 flow -3,0
zone: wind 2.5x9 at 7.25,1 flow 0,7.5
zone: wind 1x1 at 2,2 flow 0,0
zone: mud 1x1 at 3,4
zone: water 2x2 at 10,0
zone: custom 40x3 at 0,2 minFallSpeed*0.4 fallClamp=-10 moveClamp=7.3 glide=1
room: 6x5 at 0,0
room: 24x14 at 6,0
.o.......%..
......+.....
..oo.....v..
P....^.....G
####%%####..
`;

test("Tiled's export brings them all back unchanged", async () => {
  const { text, warnings } = await coyote.importLevel(await coyote.exportTiled(lively));
  expect([coyote.readLevel(text), warnings]).toEqual([coyote.readLevel(lively), []]);
});

test.each([16, 18])("Godot's export brings them all back unchanged, with tiles of %i", async (tileSize) => {
  const { files } = await coyote.exportProject('godot', { level: lively, tileSize });
  const { text, warnings } = await coyote.importLevel(files['main.tscn'], { neighbours: files, path: 'main.tscn' });
  expect([coyote.readLevel(text), warnings]).toEqual([coyote.readLevel(lively), []]);
});

test('the property coyote states them, and a name alone does not', async () => {
  const stated = (value: string, place: number[]) => object('name="it"', place, properties({ coyote: value }));
  const level = await read(
    room(
      stated('wind flow 0,8', [1, 0, 1.5, 3]),
      stated('custom minFallSpeed*0.3 glide=true', [0, 0, 6, 1]),
      stated('ice', [2, 2.5, 2, 0.5]),
      stated('hazard', [5, 2.5, 0.5, 0.5]),
      stated('room', [0, 0, 6, 4]),
      object('type="refill"', [3, 1, 1, 1]),
      stated('crumbling', [4, 3, 2, 1]),
      object('type="Water"', [4, 1, 1, 1]),
    ),
  );
  expect(lines(level)).toEqual([
    'hazard: 0.5x0.5 at 5,1 speed 3',
    'zone: wind 1.5x3 at 1,1 flow 0,8',
    'zone: custom 6x1 at 0,3 minFallSpeed*0.3 glide=1',
    'zone: ice 2x1.5 at 2,0',
    'room: 6x4 at 0,0',
    'unsure: Water 1x1 at 4,2',
  ]);
  expect(level.grid).toBe('...... ...+.. P..... ####%%');
  await expect(read(room(stated('custom gravty*2', [1, 1, 1, 1])))).rejects.toThrow(
    /zone.*"gravty" is not a parameter/,
  );
});

test('answers make them, alike from a file and from its level text', async () => {
  const file = map(
    6,
    4,
    tileset('', 'Glaze', 'Pond', 'Rotten'),
    layer('Ground', ['......', '......', '....33', '122433']),
    group('Things', [
      object('name="Player"', [0, 2, 1, 1]),
      object('name="Blob"', [2, 2, 1, 1]),
      object('name="Moneda"', [1, 1, 1, 1]),
      object('name="Orb"', [2, 1, 1, 1]),
      object('name="Belt"', [3, 0, 2, 1]),
    ]),
  );
  const mapping = {
    Glaze: 'ice',
    Pond: 'water',
    Rotten: 'crumbling',
    Blob: 'enemy',
    Moneda: 'coin',
    Orb: 'refill',
    Belt: 'conveyor flow -2 0',
  };
  for (const source of [file, (await read(file)).text]) {
    const level = await read(source, { mapping });
    expect([level.grid, level.warnings]).toEqual(['...##. .o+... P..... ###%..', []]);
    expect(lines(level).sort()).toEqual([
      'enemy: 1x1 at 2,1 speed 3',
      'zone: conveyor 2x1 at 3,3 flow -2,0',
      'zone: ice 2x1 at 1,0',
      'zone: water 2x2 at 4,0',
    ]);
  }
  await expect(read(file, { mapping: { Blob: 'wind gusty' } })).rejects.toThrow(/"Blob".*conveyor.*enemy/);
});

test('a plank that is ice is still a plank', async () => {
  const level = await read(room(object('type="Platform"', [2, 1, 2, 0.5])), { mapping: { Platform: 'ice' } });
  expect([level.grid, lines(level)]).toEqual(['...... ..--.. P..... ######', ['zone: ice 2x1 at 2,2']]);
});

test('an enemy keeps a path that was read, also through level text', async () => {
  const patrol = {
    __identifier: 'patrol',
    __value: [
      { cx: 5, cy: 1 },
      { cx: 5, cy: 0 },
    ],
  };
  const entity = (name: string, x: number, fieldInstances = []) => ({
    __identifier: name,
    px: [16 * x, 16],
    __pivot: [0, 0],
    width: 16,
    height: 16,
    fieldInstances,
  });
  const entities = {
    __identifier: 'Entities',
    __type: 'Entities',
    __gridSize: 16,
    entityInstances: [entity('Player', 0), entity('Mob', 2, [patrol])],
  };
  const file = JSON.stringify({
    defs: {},
    levels: [{ layerInstances: [entities, intGrid('Collision', 1, ['......', '......', '111111'])] }],
  });
  const { text } = await read(file);
  for (const source of [file, text]) {
    const level = await read(source, { answers: { Mob: 'enemy' } });
    expect(lines(level)).toEqual(['enemy: 1x1 at 2,1 to 5,1 to 5,2 speed 3']);
    expect(level.noted).toMatch(/No speed is known.*"Mob"/);
  }
  expect(lines(await read(text, { answers: { Mob: 'pickup' } }))).toEqual(['pickup: Mob 4x2 at 2,1']);
});

test('a Godot node keeps its timetable, and a belt its speed', async () => {
  const body = (name: string, type: string, x: number, y: number, rest = '') =>
    `[node name="${name}" type="${type}" parent="."]\nposition = Vector2(${x}, ${y})\n${rest}
[node name="Shape" type="CollisionShape2D" parent="${name}"]\nshape = SubResource("box")`;
  const scene = `[gd_scene format=3]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(16, 16)
[sub_resource type="Animation" id="go"]
length = 2.0
loop_mode = 2
tracks/0/path = NodePath("Whirl:position")
tracks/0/keys = { "times": PackedFloat32Array(0, 2), "values": [Vector2(24, 8), Vector2(56, 8)] }
[sub_resource type="AnimationLibrary" id="all"]
_data = { "go": SubResource("go") }
[node name="Level" type="Node2D"]
${body('Player', 'CharacterBody2D', 8, 8)}
${body('Floor', 'StaticBody2D', 8, 24)}
${body('Belt', 'StaticBody2D', 56, 24, 'constant_linear_velocity = Vector2(-40, 0)')}
${body('Whirl', 'Area2D', 24, 8)}
[node name="Play" type="AnimationPlayer" parent="."]
libraries = { "": SubResource("all") }
autoplay = "go"
`;
  expect(lines(await read(scene, { answers: { Whirl: 'hazard' } }))).toEqual([
    'hazard: 1x1 at 1,1 to 3,1 speed 1',
    'zone: conveyor 1x1 at 3,0 flow -2.5,0',
  ]);
});

test('what is called a coin is one, and can still be asked for by its name', async () => {
  const file = room(
    object('name="Coin"', [2.2, 1.2, 0.6, 0.6]),
    object('name="Coin2"', [3, -1, 1, 1]),
    object('name="Coin"', [4, 3, 1, 1]),
    object('name="Gem"', [5, 2, 1, 1]),
  );
  const level = await read(file);
  expect(level.grid).toBe('...o.. ...... ..o... P..... ######');
  expect([lines(level), level.warnings]).toEqual([['pickup: Gem 1x1 at 5,1', 'pickup: coin 1x1 at 4,0'], []]);
  for (const path of [write('coins.tmx', file), write('coins.txt', level.text)])
    expect(cli('solve', path, '--each', 'Coin').stderr).toContain('2 of 3 can be reached');
});

test('past a limit, coins stay pick-ups, and zones and enemies stay unsure', async () => {
  const rows = (row: string) => [...Array(3).fill(row.repeat(300)), '.'.repeat(600), '1'.repeat(600)];
  const wide = (name: string, row: string) =>
    map(
      600,
      5,
      tileset('', name),
      layer('Ground', rows(row)),
      group('Things', [object('name="Player"', [0, 3, 1, 1])]),
    );
  const coins = await read(wide('Coin', '22'));
  const { rows: grid, pickups } = coyote.readLevel(coins.text);
  expect([grid.join('').split('o').length - 1, pickups.length, coins.warnings]).toEqual([1024, 776, []]);
  expect(coins.noted).toContain('kept as pick-ups');
  expect(lines(await read(wide('Pond', '22'), { mapping: { Pond: 'water' } }))).toEqual(['zone: water 600x3 at 0,2']);
  for (const [answer, list, surplus] of [
    ['water', 'zones', 44],
    ['enemy', 'foes', 644],
  ] as const) {
    const level = await read(wide('It', '2.'), { mapping: { It: answer } });
    const parts = coyote.readLevel(level.text);
    expect([parts[list].length, parts.unsure.length, level.doubted]).toEqual([256, surplus, ['It']]);
    expect(level.warned).toContain('at most 256');
  }
  const drops = Array.from({ length: 300 }, (_, at) => object('name="Drop"', [at % 150, at < 150 ? 0 : 1, 1, 1]));
  const pool = map(
    600,
    5,
    tileset(''),
    layer('Ground', rows('..')),
    group('Things', [object('name="Player"', [0, 3, 1, 1]), ...drops]),
  );
  expect(lines(await read(pool, { mapping: { Drop: 'water' } }))).toEqual(['zone: water 150x2 at 0,3']);
});

test("the tiles' characters are not taken for words or marks that only look like them", async () => {
  for (const title of ['Shop', 'Hop 2', '# Oops', 'COOP'])
    expect(await read(`${title}\nP.G\n###\n`)).toMatchObject({
      grid: 'P.G ###',
      text: expect.stringMatching(/^title/),
    });
  expect((await read('PoooG\n#####\n')).grid).toBe('PoooG #####');
  expect((await read('<oo.\nP..G\n####\n')).grid).toBe('<oo. P..G ####');
  expect(() => coyote.readLevel('shop')).toThrow('Unknown level');
  expect(await read('P,o,+,G\n#,%,#,#\n')).toMatchObject({ grid: 'Po+G #%##', doubted: [] });
  expect(await read('P,.,.,.\nx,o,+,%\n')).toMatchObject({ grid: 'P... ####', doubted: ['x', 'o'] });
});
