// What Tiled's and LDtk's references say of where a tile or a shape is.
import { expect, test } from 'vitest';
import { group, intGrid, layer, map, object, properties, read } from '../support/maps.ts';

const set = (attributes: string, inside = '') =>
  `<tileset firstgid="2" name="more" tilecount="2" ${attributes}>${inside}</tileset>`;
const shaped = (...objects: string[]) => `<tile id="0"><objectgroup>${objects.join('')}</objectgroup></tile>`;
const small = 'tilewidth="16" tileheight="16"';
const start = group('Things', [object('name="Player"', [0.5, 4])]);
const floor = layer('Ground', ['......', '......', '......', '......', '111111']);
const walls = (row: string, more = {}) => layer('Walls', ['......', '......', '......', row, '......'], '', more);

test.each<[string, string[], string]>([
  [
    'a large tile stands on its bottom-left corner',
    [set('tilewidth="32" tileheight="48"'), walls('..2...')],
    '...... ..##.. ..##.. P.##..',
  ],
  [
    'one that is transposed still does',
    [set('tilewidth="32" tileheight="48"'), walls('..a...', { a: 2 + 2 ** 29 })],
    '...... ...... ..###. P.###.',
  ],
  [
    "a flip turns a large tile's shapes in its place",
    [set('tilewidth="48" tileheight="32"', shaped(object('', [0, 0, 1, 2]))), walls('..a...', { a: 2 + 2 ** 31 })],
    '...... ...... ....#. P...#.',
  ],
  [
    'an offset moves a tile',
    [set(small, '<tileoffset x="16" y="-32"/>'), walls('..2...')],
    '...... ...#.. ...... P.....',
  ],
  [
    'a tile that is drawn at the size of the grid fills one cell',
    [set('tilewidth="48" tileheight="48" tilerendersize="grid"'), walls('..2...')],
    '...... ...... ...... P.#...',
  ],
  [
    'a tile that keeps its shape is centred in its object',
    [set(`${small} fillmode="preserve-aspect-fit"`), group('Collision', [object('gid="2"', [2, 4, 3, 1])])],
    '...... ...... ...... P..#..',
  ],
  [
    'a tile object has each of its shapes',
    [
      set('tilewidth="48" tileheight="32"', shaped(object('', [0, 0, 3, 1]), object('', [0, 0, 1, 2]))),
      group('Collision', [object('gid="2"', [2, 4, 3, 2])]),
    ],
    '...... ...... ..###. P.#...',
  ],
  ["a tileset's class is its tiles'", [set(`${small} class="Ladder"`), walls('..2...')], '...... ...... ...... P.H...'],
  [
    "a tileset's properties go with a tile's own",
    [
      set(small, `${properties({ oneWay: true })}<tile id="0">${properties({ sound: 'wood' })}</tile>`),
      walls('..23..'),
    ],
    '...... ...... ...... P.--..',
  ],
  [
    'each item of a list property is a tag',
    [
      set(
        small,
        '<tile id="0"><properties><property name="tags" type="list"><item value="ladder"/></property></properties></tile>',
      ),
      walls('..2...'),
    ],
    '...... ...... ...... P.H...',
  ],
])('%s', async (_, parts, rows) => {
  const named = parts.some((part) => part.includes('name="Collision"')) ? floor.replace('Ground', 'Solid') : floor;
  expect(await read(map(6, 5, ...parts, named, start))).toMatchObject({ grid: `${rows} ######`, doubted: [] });
});

test('a capsule has round ends and straight sides', async () => {
  const solidsOf = async (tag: string) =>
    (
      await read(map(24, 9, group('Collision', [object('', [2, 1, 20, 6], tag), object('', [0, 8, 24, 1])])))
    ).grid.split(' ')[1];
  expect((await solidsOf('<capsule/>')).slice(5, 19)).toBe('#'.repeat(14));
  expect((await solidsOf('<capsule/>'))[2]).toBe('.');
  expect((await solidsOf('<ellipse/>')).slice(5, 19)).not.toBe('#'.repeat(14));
});

test('a level grows where a layer is shifted past its edge', async () => {
  const shifted = layer('Walls', ['......', '......', '......', '.....1', '......'], 'offsetx="32"');
  expect((await read(map(6, 5, floor, shifted, start))).grid.split(' ').slice(-2)).toEqual(['P......#', '######..']);
});

test("LDtk's tagged auto-tiles and paths are unsure, and a path covers all of its cells", async () => {
  const bat = {
    __identifier: 'Bat',
    px: [16, 0],
    width: 16,
    height: 16,
    fieldInstances: [{ __identifier: 'patrol', __value: [{ cx: 3, cy: 0 }] }],
  };
  const grid = {
    ...intGrid('Collision', 1, ['....', '....', '1111']),
    __tilesetDefUid: 5,
    autoLayerTiles: [
      { px: [0, 32], t: 0 },
      { px: [32, 32], t: 1 },
    ],
  };
  const entities = {
    __type: 'Entities',
    __identifier: 'Entities',
    __gridSize: 16,
    __cWid: 4,
    __cHei: 3,
    entityInstances: [{ __identifier: 'Player', px: [0, 16], width: 16, height: 16 }, bat],
  };
  const defs = { tilesets: [{ uid: 5, tileGridSize: 16, enumTags: [{ enumValueId: 'Lava', tileIds: [1] }] }] };
  const { text } = await read(JSON.stringify({ defs, levels: [{ layerInstances: [entities, grid] }] }));
  expect(text.match(/^unsure.*/gm)).toEqual([
    'unsure: Lava 1x1 at 2,0',
    'unsure: Bat 3x1 at 1,2',
    'unsure: Bat 1x1 at 1,2 overlay',
    'unsure: Bat 1x1 at 3,2 overlay',
  ]);
});
