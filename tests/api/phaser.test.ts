import { afterEach, expect, test, vi } from 'vitest';
import { addCharacter } from '../../build/phaser/coyote-phaser.js';
import { coyote } from '../support/coyote.ts';
import { halfHeightOf, projectOf, standInScene } from '../support/phaser.ts';

const room = ['.'.repeat(40), ...Array(6).fill('.'.repeat(40)), '....P'.padEnd(40, '.'), '#'.repeat(40)].join('\n');
const floor = 128;
const mapOf = (level: string, options = {}) => JSON.parse(projectOf(level, options)['public/level.json']);
const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
afterEach(() => warn.mockClear());

/** `more` gives further options. */
function play(map = mapOf(room), more: (scene, layer) => object = () => ({}), placing = {}) {
  const scene = standInScene();
  const layer = scene.layer(map, placing);
  const { x, y } = map.layers[1].objects[0];
  const sprite = scene.sprite(layer.x + x * layer.scaleX, layer.y + y * layer.scaleY);
  const player = addCharacter(scene, { layer, sprite, keys: false, ...more(scene, layer) });
  scene.frames(1);
  return { scene, layer, sprite: player.sprite, player };
}

/** What is held on a tick, in a pattern that reaches most of a level's first screens. */
const heldAt = (tick: number) => ({
  right: tick % 200 < 150,
  left: tick % 200 > 170,
  up: tick % 130 > 90,
  down: tick % 310 > 295,
  jump: tick % 47 < 20 && tick > 0,
  dash: tick % 111 === 70,
  run: tick % 400 > 100,
  grab: tick % 90 > 50,
});
function inputAt(tick: number) {
  const [{ left, right, up, down, jump, dash, run, grab }, before] = [heldAt(tick), heldAt(tick - 1)];
  const jumps = { jumpDown: jump && !before.jump, jumpUp: !jump && before.jump };
  return { x: +right - +left, y: +up - +down, ...jumps, dashDown: dash, run, grab };
}

test('every built-in level plays as in the core, on any grid and display', () => {
  const presets = Object.keys(coyote.presets).filter((name) => coyote.presets[name].mover === 'swept');
  const seen = new Set<string>();
  let [worst, ticks] = [0, 0];
  Object.keys(coyote.levels).forEach((level, index) => {
    const [preset, tileSize] = [presets[index % presets.length], [16, 24, 70][index % 3]];
    const hertz = [60, 144, 30, 75][index % 4];
    const placing = index % 2 ? { x: -37.5, y: 211, scaleX: 1.5, scaleY: 2.25 } : { x: 0, y: 0, scaleX: 1, scaleY: 1 };
    const options = () => ({ tuning: preset, input: ({ tick }) => heldAt(tick) });
    const { scene, player } = play(mapOf(level, { preset, tileSize }), options, placing);
    const world = coyote.createWorld({ level, preset });
    const rows = world.level.rows.length;
    const halfHeight = halfHeightOf(world.params);
    let events = 0;
    for (const [name, bit] of Object.entries(coyote.events))
      if (name !== 'anyJump') player.on(name, () => void ((events |= bit), seen.add(name)));
    player.on('tick', ({ tick, x, y }) => {
      world.step(inputAt(tick - 1));
      const feet = rows - (y - placing.y) / (tileSize * placing.scaleY);
      const error = Math.hypot(
        (x - placing.x) / (tileSize * placing.scaleX) - world.state.x,
        feet + halfHeight - world.state.y,
      );
      worst = Math.max(worst, error);
      if (events >>> 0 !== world.state.events) expect([level, tick, events]).toEqual([level, tick, world.state.events]);
      events = 0;
      ticks++;
    });
    scene.frames(20 * hertz, hertz);
    expect(player.state.tick).toBe(20 * world.params.tickRate);
    world.dispose();
  });
  expect(worst, `over ${ticks} ticks`).toBe(0);
  expect([...seen]).toEqual(
    expect.arrayContaining(['died', 'sprung', 'checkpoint', 'dashed', 'wallJump', 'collected']),
  );
  expect(warn).not.toHaveBeenCalled();
});

test('the sprite moves evenly on a fast display, by its feet, whatever its origin', () => {
  const { scene, sprite, player } = play(undefined, (scene) => ({
    sprite: scene.sprite(56, floor - 40 + 3, { originX: 0, originY: 0, scaleX: 2, scaleY: 2 }),
    offset: { y: 3 },
  }));
  expect(player.state).toMatchObject({ x: 72, y: floor, box: { bottom: floor } });
  player.press('right');
  scene.frames(100, 144);
  for (let frame = 0; frame < 20; frame++) {
    const before = sprite.x;
    scene.frames(1, 144);
    expect(sprite.x - before).toBeCloseTo(player.state.vx / 144, 2);
  }
  expect([sprite.y, sprite.flipX, player.state.pose]).toEqual([floor - 37, false, 'run']);
  player.press('left');
  scene.frames(30);
  expect(sprite.flipX).toBe(true);
  player.respawn();
  scene.frames(1);
  expect(Math.abs(sprite.x - 56)).toBeLessThan(1);
});

test('a tap between two ticks jumps, from a press or from the input function', () => {
  const pressed = play();
  pressed.player.press('jump');
  pressed.player.release('jump');
  let jump = false;
  const asked = play(undefined, () => ({ input: () => ({ jump }) }));
  jump = true;
  asked.scene.frames(1, 1000);
  jump = false;
  for (const { scene, player } of [pressed, asked]) {
    expect(player.state.tick).toBe(0);
    scene.frames(2);
    expect(player.state.pose).toBe('jump');
    expect(player.state.vy).toBeLessThan(0);
  }
});

test('time stops in a pause, is capped after a stall, and can be scaled', () => {
  const { scene, player } = play();
  scene.frames(1, 0.2);
  expect(player.state.tick).toBe(6);
  player.press('left');
  scene.paused = true;
  player.release('left');
  player.press('right');
  player.press('jump');
  scene.frames(100);
  scene.paused = false;
  scene.sys.events.emit('resume');
  scene.frames(11);
  expect(player.state).toMatchObject({ tick: 16, pose: 'run', facing: 1, y: floor });
  player.timeScale = 0.5;
  scene.frames(20);
  expect(player.state.tick).toBe(26);
  player.timeScale = 0;
  scene.frames(20);
  player.step({ jumpDown: true });
  expect(player.state).toMatchObject({ tick: 27, pose: 'jump' });
  expect(player.sprite.y).toBe(player.state.y);
});

test('it can be pushed, teleported, given a new spawn and retuned', () => {
  const { scene, sprite, player } = play();
  player.push({ vx: 160, vy: -320 });
  expect(player.state).toMatchObject({ vx: 160, vy: -320 });
  player.teleport(400, floor + 5);
  expect(player.state).toMatchObject({ x: 400, y: floor, vx: 0, vy: 0 });
  expect([sprite.x, sprite.y]).toEqual([400, floor]);
  player.setSpawn(200, floor);
  player.setParams({ extentsY: 0.25 });
  expect(player.state.x).toBe(400);
  player.respawn();
  scene.frames(1);
  expect(player.state).toMatchObject({ x: 200, y: floor, tick: 1, deaths: 0, box: { height: 8 } });
  player.setTuning('celeste');
  expect(player.params).toEqual(coyote.presets.celeste);
});

test('the tuning can be a link, a config, its text, or a preset with changes', async () => {
  const tuning = { preset: 'mario', params: { jumpHeight: 21 } };
  const json = await coyote.exportTuning('json', tuning);
  for (const given of [tuning, json, JSON.parse(json), `https://example.org/${await coyote.encodeLink(tuning)}`])
    expect(play(undefined, () => ({ tuning: given })).player.params).toEqual({
      ...coyote.presets.mario,
      jumpHeight: 21,
    });
});

/** Where a character that is dropped at `x` comes to, with one tile in column 10 of the row above the floor. */
function dropOn(gid: number, x: number, change?: (map) => void, more?: (scene, layer) => object) {
  const map = mapOf(room);
  map.layers[0].data[7 * 40 + 10] = gid;
  change?.(map);
  const { scene, player } = play(map, more);
  player.setParams({ extentsX: 0.125, extentsY: 0.125, ledgeNudge: 0 });
  player.teleport(160 + x, 80);
  scene.frames(60);
  return player.state.deaths > 0 ? 'died' : Math.round(floor - player.state.y);
}
const gidOf = (kind: string) => mapOf(room).tilesets[0].tiles.find(({ type }) => type === kind).id + 1;
const [flipX, flipY, diagonal] = [2 ** 31, 2 ** 30, 2 ** 29];

test("slopes and spikes turn with Tiled's flips", () => {
  const heights = (gid: number) => [2, 14].map((x) => dropOn(gid, x));
  expect(heights(gidOf('slope-up'))).toEqual([4, 16]);
  expect(heights(gidOf('slope-up') + flipX)).toEqual([16, 4]);
  expect(heights(gidOf('slope-up') + diagonal)).toEqual([4, 16]);
  expect(heights(gidOf('slope-up') + diagonal + flipX)).toEqual([16, 4]);
  expect(heights(gidOf('slope-up-low') + flipX)).toEqual([8, 2]);
  expect(heights(gidOf('slope-down-high') + flipX)).toEqual([10, 16]);
  expect(heights(gidOf('spikes') + diagonal + flipX)).toEqual(['died', 0]);
  expect(heights(gidOf('spikes') + diagonal)).toEqual([0, 'died']);
  expect(warn).not.toHaveBeenCalled();
  expect(dropOn(gidOf('slope-up') + flipY, 2)).toBe(16);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/column 10 and row 7, is a slope-up.*counts as solid/)]]);
});

test('a tile is what the option, its property, its type or its flags say, in that order', () => {
  const gid = gidOf('spikes');
  const tile = (fields: object) => (map) => Object.assign(map.tilesets[0].tiles[gid - 1], fields);
  const solidProperty = tile({ properties: [{ name: 'coyote', value: 'solid' }] });
  const flagged = (_, layer) => (layer.layer.data[7][10].setCollision(true), {});
  expect(dropOn(gid, 8, undefined, flagged)).toBe('died');
  expect(dropOn(gid, 8, solidProperty)).toBe(16);
  expect(dropOn(gid, 8, solidProperty, () => ({ tiles: { [gid]: 'empty' } }))).toBe(0);
  expect(dropOn(gid, 8, tile({ type: 'lava' }), () => ({ tiles: { lava: 'spikes' } }))).toBe('died');
  expect(dropOn(gid, 8, tile({ type: 'grass' }))).toBe(0);
  expect(dropOn(gid, 8, tile({ type: 'grass' }), flagged)).toBe(16);
  expect(warn).not.toHaveBeenCalled();
  expect(dropOn(gid, 8, tile({ type: 'lava' }))).toBe(0);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('has the type "lava"')]]);
});

test('a second layer adds its tiles', () => {
  const upper = mapOf(room);
  upper.layers[0].data.fill(0)[7 * 40 + 10] = gidOf('spikes');
  expect(dropOn(0, 8, undefined, (scene, layer) => ({ layer: [layer, scene.layer(upper)] }))).toBe('died');
});

test('a platform of the game carries the character, and its sprite follows', () => {
  let lift;
  const { scene, sprite, player } = play(undefined, (scene) => {
    lift = scene.sprite(300, 100, { width: 48, height: 4, originY: 0.5 });
    return { platforms: [{ sprite: lift, to: [{ x: 400, y: 100 }], speed: 30, oneWay: true }] };
  });
  player.teleport(300, 98);
  scene.frames(120);
  expect(lift.x).toBeCloseTo(360, 0);
  expect([lift.y, sprite.y]).toEqual([100, 98]);
  expect(sprite.x).toBeCloseTo(lift.x, 1);
});

/** The room, with an object layer. Each is its property `coyote`, then its rectangle in tiles with y down. */
function mapWith(...objects: [string, number, number, number, number, object?][]) {
  const map = mapOf(room);
  const list = objects.map(([value, x, y, width, height, more], index) => ({
    ...{ id: index + 2, x: x * 16, y: y * 16, width: width * 16, height: height * 16, ...more },
    properties: [{ name: 'coyote', type: 'string', value }],
  }));
  map.layers.push({ name: 'Things', type: 'objectgroup', objects: list });
  return map;
}

test('coins vanish and blocks crumble on the layer, and all is put back', () => {
  const { scene, layer, player } = play(mapOf('......\nPo.o..\n##%###\n######'));
  const [coin, block] = [layer.layer.data[1][1], layer.layer.data[2][2]];
  const crumbled = vi.fn();
  player.on('crumbled', crumbled);
  player.teleport(24, 32);
  scene.frames(2);
  expect([coin.visible, layer.layer.data[1][3].visible, player.state.coins]).toEqual([false, true, 1]);
  player.teleport(40, 32);
  scene.frames(5);
  expect([block.visible, block.alpha < 1]).toEqual([true, true]);
  scene.frames(60);
  expect([block.visible, crumbled.mock.calls.length, player.state.y]).toEqual([false, 1, 48]);
  player.respawn();
  scene.frames(2);
  expect([block.visible, block.alpha, coin.visible]).toEqual([true, 1, false]);
  player.destroy();
  expect(coin.visible).toBe(true);
});

test("a map's objects are zones and things, which play as level text does and are shown", () => {
  const map = mapWith(
    ['enemy to 14,1 speed 2', 10, 8, 1, 1, { gid: 1 }],
    ['Water', 20, 4, 6, 4],
    ['wind flow 0,8', 30, -2, 20, 10],
    ['coin', 6, 7, 2, 1],
    ['refill', 8.5, 2.5, 0, 0],
    ['door', 2, 2, 1, 1],
  );
  const made = {};
  const { scene, player } = play(map, (scene) => ({
    thingSprite: (shape) => (shape.kind === 'water' ? null : (made[shape.kind] = scene.sprite(0, 0, shape))),
  }));
  expect(made).toMatchObject({
    wind: { x: 560, y: floor, width: 160, height: 128, flow: { x: 0, y: -128 } },
    refill: { x: 136, y: 45 },
    enemy: { x: 168, y: floor },
  });
  expect(scene.shapes).toEqual([]);

  const rows = room.replace('....P...', '....P.oo');
  const world = coyote.createWorld({ level: `enemy: 1x1 at 10,1 to 14,1 speed 2\n${rows}` });
  player.timeScale = 0;
  while (world.state.deaths === 0) {
    for (const one of [player, world]) one.step({ x: 1 });
    expect([player.state.x / 16, player.state.coins]).toEqual([world.state.x, world.state.coins]);
  }
  expect([player.state.coins, made['coin'].visible]).toEqual([2, false]);
  expect(made['enemy'].x).toBeCloseTo(168 + (32 * world.state.tick) / 60, 3);
  world.dispose();

  player.teleport(made['enemy'].x, floor - 20);
  for (let tick = 0; tick < 12; tick++) player.step();
  expect([made['enemy'].visible, player.state.deaths]).toEqual([false, 1]);
  player.teleport(360, floor - 20);
  player.step();
  expect(player.state).toMatchObject({ swimming: true, pose: 'swim' });
  player.destroy();
  expect(Object.values<any>(made).filter((sprite) => sprite.scene)).toEqual([]);
});

test.for<[RegExp, ...Parameters<typeof mapWith>]>([
  [/The wind with ID 3 in the layer "Things": .*flow is two numbers/, ['ice', 1, 8, 1, 1], ['wind flow 3', 1, 1, 2, 2]],
  [/The enemy with ID 2 .* leaves the level/, ['enemy to 99,1', 1, 1, 1, 1]],
  [/The water with ID 2 .* is rotated/, ['water', 1, 1, 2, 2, { rotation: 30 }]],
  [/The coin with ID 2 .* is outside the layer/, ['coin', 50, 1, 1, 1]],
  [/at most 256 zones/, ...Array(257).fill(['ice', 1, 8, 1, 1])],
])('a wrong object is refused: %s', ([message, ...objects]) => {
  expect(() => play(mapWith(...objects))).toThrow(message);
});

test("the options' abilities go on top of the map's", () => {
  const map = mapOf(`without: dashes airJumps\n${room}`);
  expect(play(map).player.state).toMatchObject({ dashesLeft: 0, airJumpsLeft: 0 });
  expect(play(map, () => ({ with: ['dashes'] })).player.state).toMatchObject({ dashesLeft: 1, airJumpsLeft: 0 });
  expect(play(undefined, () => ({ without: ['dashes'] })).player.state).toMatchObject({
    dashesLeft: 0,
    airJumpsLeft: 1,
  });
});

test('it lets go of everything with its scene or its sprite, or from a listener in mid-frame', () => {
  const endings = [
    ({ scene }) => scene.sys.events.emit('shutdown'),
    ({ sprite }) => sprite.destroy(),
    ({ scene, player }) => (player.on('tick', () => player.destroy()), scene.frames(1, 10)),
  ];
  for (const end of endings) {
    const game = play(mapOf('platforms'));
    expect(game.scene.shapes.filter(({ scene }) => scene)).toHaveLength(2);
    end(game);
    expect(game.scene.shapes.filter(({ scene }) => scene)).toEqual([]);
    expect([game.scene.sys.events, game.sprite, game.layer].flatMap((owner) => owner.eventNames())).toEqual([]);
    expect(game.player.state.tick).toBeLessThan(2);
    expect(() => game.player.push({ vx: 1 })).toThrow('has been destroyed');
  }
});

test.for<[string, (scene, layer) => object]>([
  ['cannot have "tunning"', () => ({ tunning: 'mario' })],
  ['The layer is null', () => ({ layer: null })],
  ['must be a tilemap layer', (_, layer) => ({ layer: layer.tilemap })],
  ['is rotated', (scene) => ({ layer: scene.layer(mapOf(room), { rotation: 1 }) })],
  ['must share a grid', (scene, layer) => ({ layer: [layer, scene.layer(mapOf(room), { x: 3 })] })],
  ['No tile of the layer collides', () => ({ tiles: { solid: 'empty' } })],
  ['The sprite must be a game object', () => ({ sprite: 'hero' })],
  ['body.moves', (scene) => ({ sprite: scene.sprite(9, 9, { body: { moves: true } }) })],
  ['at -5, 9, outside the layer, which goes from 0, 0 to 640, 144', (scene) => ({ sprite: scene.sprite(-5, 9) })],
  ['The tuning is undefined', () => ({ tuning: undefined })],
  ['not "tuning.json"', () => ({ tuning: 'tuning.json' })],
  ['jumpHeight belongs inside params', () => ({ tuning: { jumpHeight: 3 } })],
  ['Unknown preset "zelda"', () => ({ tuning: 'zelda' })],
  ['The kind of tile "3" must be one of solid', () => ({ tiles: { 3: 'spike' } })],
  ['"lava", which is neither an index nor a type', () => ({ tiles: { lava: 'spikes' } })],
  ['An ability in without must be one of airJumps', () => ({ without: ['dash'] })],
  ['cannot have "x", only left', () => ({ input: () => ({ x: 1 }) })],
  ['must be at least a tile', (scene) => ({ platforms: [{ sprite: scene.sprite(99, 99, { width: 8 }) }] })],
  ['At 0, 99, platforms[0] is not wholly inside', (scene) => ({ platforms: [{ sprite: scene.sprite(0, 99) }] })],
  ['from 1.6 to 480 pixels a second', (scene) => ({ platforms: [{ sprite: scene.sprite(99, 99), speed: 500 }] })],
])('a wrong option is refused: %s', ([message, more]) => {
  expect(() => play(undefined, more)).toThrow(message);
});

test('an unknown event or action is refused', () => {
  const { player } = play();
  expect(() => player.on('jump', () => {})).toThrow(/anyJump, tick, not "jump"/);
  expect(() => player.press('fire')).toThrow(/respawn, not "fire"/);
});

test("the project's map and tuning import as they were, and its title stays text", async () => {
  const files = projectOf('playground', { preset: 'celeste', title: '</title><script>$&' });
  expect(coyote.readLevel((await coyote.importLevel(files['public/level.json'])).text)).toEqual(
    coyote.readLevel('playground'),
  );
  expect((await coyote.importTuning(files['public/tuning.json'])).params).toEqual(coyote.presets.celeste);
  expect(files['index.html']).toContain('<title>&#60;/title&#62;&#60;script&#62;$&#38;</title>');
  expect(() => projectOf('flat', { tileSize: 1.5 })).toThrow('a whole number of pixels');
});
