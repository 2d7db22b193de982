import { readFileSync, readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { addCharacter } from '../../build/phaser/coyote-phaser.js';
import { grapple } from '../../native/ports/recipes/phaser/grapple.js';
import { roll } from '../../native/ports/recipes/phaser/roll.js';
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
  expect(dropOn(gid, 8, tile({ type: 'lava' }), () => ({ tiles: { lava: 'solid' } }))).toBe(16);
  expect(dropOn(gid, 8, tile({ type: 'grass' }))).toBe(0);
  expect(dropOn(gid, 8, tile({ type: 'grass' }), flagged)).toBe(16);
  expect(dropOn(gid, 8, tile({ type: 'lava' }), flagged)).toBe('died');
  expect(dropOn(gid, 8, tile({ type: 'lava_rock' }), flagged)).toBe(16);
  expect(warn).not.toHaveBeenCalled();
  expect(dropOn(gid, 8, tile({ type: 'acid' }))).toBe(0);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('has the type "acid"')]]);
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
  ['body.moves', (scene) => ({ platforms: [{ sprite: scene.sprite(99, 99, { body: { moves: true } }) }] })],
  ['either a layer, or', () => ({ tileSize: 16 })],
  ['has no dynamic Arcade body', () => ({ box: 'body' })],
  ['solids must be a game object, a body or a group, not "crate"', () => ({ solids: ['crate'] })],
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

/** The names of a character's events from now on. */
function heard(player, ...names: string[]) {
  const log: string[] = [];
  for (const name of names) player.on(name, () => log.push(name));
  return log;
}

test('a death is counted, and with respawns off it waits where it fell', () => {
  const { scene, sprite, player } = play(mapOf('enemy: 1x1 at 8,2 to 9,2\n..........\nP.........\n###..#####'));
  const log = heard(player, 'died', 'respawned');
  player.on('died', () => player.die());
  player.teleport(30, 32);
  player.die();
  expect([player.state.deaths, player.isDead, sprite.x, log]).toEqual([1, false, 8, ['died', 'respawned']]);

  player.respawns = false;
  player.teleport(64, 32);
  scene.frames(40);
  const [dead, enemy] = [player.state, scene.shapes[0].x];
  expect(dead).toMatchObject({ deaths: 2, pose: 'dead', x: 64, vy: 0 });
  expect(dead.box.y).toBeGreaterThan(47);
  for (const action of ['jump', 'respawn']) player.press(action);
  player.die();
  player.bounce(300);
  scene.frames(10);
  expect(player.state).toMatchObject({ deaths: 2, y: dead.y });
  expect(scene.shapes[0].x).not.toBe(enemy);
  player.respawn();
  expect([player.isDead, sprite.x, log.slice(2)]).toEqual([false, 8, ['died', 'respawned']]);
  scene.frames(2);
  expect(player.state).toMatchObject({ pose: 'idle', y: 32 });
});

test('it bounces, is knocked back and stomps', () => {
  const { scene, player } = play();
  const peak = (begin: () => void) => {
    let top = floor;
    begin();
    for (let frame = 0; frame < 120; frame++) top = (scene.frames(1), Math.min(top, player.state.y));
    return floor - top;
  };
  const jump = peak(() => player.press('jump'));
  expect(peak(() => player.stomp())).toBeCloseTo(jump, 3);
  player.release('jump');
  expect(peak(() => player.stomp())).toBeLessThan(0.8 * jump);

  player.teleport(300, 20);
  player.step({ jumpDown: true });
  expect(player.state.airJumpsLeft).toBe(0);
  player.bounce(200);
  expect(player.state).toMatchObject({ vy: -200, airJumpsLeft: 1 });

  player.teleport(300, floor);
  player.press('right');
  scene.frames(30);
  player.knockBack({ vx: -100 }, 0.5);
  scene.frames(30);
  expect(player.state.vx).toBe(-100);
  scene.frames(30);
  expect(player.state.vx).toBeGreaterThan(0);
  expect(() => player.bounce(-1)).toThrow('from 0 to 6400 pixels a second');
  expect(() => player.knockBack({ vx: 1 }, 9)).toThrow('from 0 to 4 seconds');
});

test.for(['default', 'article'])('with %s, a game object in solids stops it, holds it and carries it', (tuning) => {
  let crate;
  const { scene, player } = play(undefined, (scene) => ({
    tuning,
    solids: (crate = scene.sprite(150.3, floor, { width: 30, height: 30 })),
  }));
  player.press('right');
  scene.frames(90);
  expect(player.state.box.right).toBeLessThan(135.31);
  expect(player.state.box.right).toBeGreaterThan(133);
  player.release('right');
  player.teleport(150.3, 80);
  scene.frames(40);
  for (let frame = 0; frame < 30; frame++) {
    Object.assign(crate, { x: crate.x + 1.1, y: crate.y + (frame < 20 ? -0.7 : 0.7) });
    scene.frames(1, 30);
    expect(player.state.grounded).toBe(true);
  }
  expect(player.state.x).toBeCloseTo(crate.x, 1);
  expect(Math.abs(player.state.y - (crate.y - 30))).toBeLessThan(2);
  crate.destroy();
  scene.frames(60);
  expect(floor - player.state.y).toBeLessThan(2);
});

test('the recipes are short', () => {
  const folder = 'native/ports/recipes/phaser';
  const lengths = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8').split('\n').length);
  expect([lengths.length, Math.max(...lengths) < 30]).toEqual([5, true]);
});

test('the grapple pulls it to the hook, and the roll takes it under a low roof', () => {
  const { scene, player } = play(undefined, () => ({ tuning: 'plain' }));
  player.addMove(grapple({ x: 150, y: 30 }));
  player.press('grab');
  scene.frames(2);
  expect(player.state.pose).toBe('grapple');
  expect(Math.hypot(player.state.vx, player.state.vy)).toBeCloseTo(320);
  for (let frame = 0; frame < 60 && player.move; frame++) scene.frames(1);
  expect(Math.abs(player.state.x - 150)).toBeLessThan(10);
  expect([player.state.pose, player.state.vy < -100]).toEqual(['jump', true]);

  const tunnel = play(mapOf('...##.......\nP...........\n############'));
  tunnel.player.setParams({ extentsY: 0.7, crouch: false });
  tunnel.player.addMove(roll());
  tunnel.scene.frames(5);
  tunnel.player.press('dash');
  tunnel.scene.frames(5);
  expect(tunnel.player.state).toMatchObject({ pose: 'roll', crouching: true, dashing: false });
  tunnel.scene.frames(60);
  expect(tunnel.player.state).toMatchObject({ pose: 'idle', crouching: false });
  expect([tunnel.player.state.box.x > 80, tunnel.player.hasModifier('roll')]).toEqual([true, false]);
});

test.for<[string, (player, move) => void]>([
  ['endMove', (player) => player.endMove()],
  ['removeMove', (player, move) => player.removeMove(move)],
  ['startMove', (player) => player.startMove({ pose: 'other', step: () => true })],
  ['die', (player) => player.die()],
  ['respawn', (player) => player.respawn()],
  ['suspend', (player) => player.suspend()],
  ['knockBack', (player) => player.knockBack({ vx: 9 })],
  ['bounce', (player) => player.bounce(9)],
  ['stomp', (player) => player.stomp()],
  ['destroy', (player) => player.destroy()],
])('a move ends once on %s, from outside it or from any of its functions', ([, end]) => {
  for (const from of ['outside', 'begin', 'step', 'end']) {
    const { scene, player } = play();
    const log: string[] = [];
    const hear = (name: string) => (log.push(name), from === name && end(player, move), true);
    const move = { pose: 'own', begin: () => hear('begin'), step: () => hear('step'), end: () => hear('end') };
    player.startMove(move);
    scene.frames(2);
    if (from === 'outside' || from === 'end') end(player, move);
    scene.frames(2);
    expect([from, log.filter((name) => name !== 'step'), log.at(-1)]).toEqual([from, ['begin', 'end'], 'end']);
    expect(player.move).not.toBe(move);
  }
});

test("a move's own push and teleport keep it running, and a spring or another's push ends it", () => {
  const { scene, player } = play(mapOf(room));
  const glide = { pose: 'own', step: () => (player.push({ vx: 1 }), player.setPosition(300, 50), true) };
  player.startMove(glide);
  scene.frames(10);
  expect([player.move, player.state.y, player.state.vx]).toEqual([glide, 50, 10]);
  player.push({ vx: 1 });
  expect(player.move).toBeUndefined();

  const map = mapOf(room);
  map.layers[0].data[7 * 40 + 6] = gidOf('spring');
  const sprung = play(map);
  sprung.player.startMove({ pose: 'own', step: (player) => (player.setVelocity(100, 0), true) });
  sprung.scene.frames(25);
  expect([sprung.player.move, sprung.player.state.pose]).toEqual([undefined, 'jump']);
  expect(() => player.addMove({ pose: 'own' })).toThrow("A move's step must be a function");
});

test('while it is suspended, its sprite goes anywhere, and nothing acts on it', () => {
  const { scene, sprite, player } = play(mapOf('........\nP.o^....\n########\n########'));
  player.push({ vx: 50, vy: -50 });
  player.suspend('crouch');
  player.press('jump');
  for (const [x, y] of [
    [40, 32],
    [56, 32],
    [56, 60],
    [56, 900],
  ]) {
    Object.assign(sprite, { x, y });
    player.setParams({ extentsY: 0.3 + y / 10_000 });
    player.die();
    scene.frames(5);
    expect([sprite.x, sprite.y]).toEqual([x, y]);
    expect(player.state).toMatchObject({ x, y, pose: 'crouch', deaths: 0, coins: 0 });
  }
  Object.assign(sprite, { x: 100, y: 34 });
  player.resume();
  player.resume();
  scene.frames(3);
  expect(player.state).toMatchObject({ x: 100, y: 32, vx: 0, pose: 'idle' });
  // Jump is still held, so a stomp has a jump's speed.
  player.stomp();
  scene.frames(1);
  expect(player.state.vy).toBe(-16 * player.params.jumpHeight);
});

test('a modifier acts as its values do, on one character, and leaves no trace', () => {
  const [changed, retuned, plain] = [play(), play(), play()];
  const run = ({ scene, player }) => {
    player.teleport(72, floor);
    player.press('right');
    scene.frames(40);
    return [player.state.x, player.state.airJumpsLeft];
  };
  changed.player.addModifier('boots', { scale: { moveClamp: 9 } });
  changed.player.addModifier('boots', { set: { airJumps: 3 }, scale: { moveClamp: 0.5 } });
  changed.player.die();
  changed.player.setTuning('default');
  changed.player.setSpawn(80, floor);
  retuned.player.setParams({ airJumps: 3, moveClamp: plain.player.params.moveClamp / 2 });
  for (const [changes, message] of [
    [{ set: { speed: 1 } }, 'Unknown parameter "speed"'],
    [{ set: { airJumps: -1 } }, 'airJumps must be a whole number'],
    [{ scale: { extentsX: 2 } }, 'cannot change extentsX'],
    [{ moveClamp: 2 }, 'only set, scale, flow'],
  ] as const)
    expect(() => changed.player.addModifier('boots', changes)).toThrow(message);
  const usual = run(plain);
  expect(run(changed)).toEqual(run(retuned));
  changed.player.removeModifier('boots');
  expect(run(changed)).toEqual(usual);
  changed.player.addModifier('wind', { flow: { x: 30 } });
  expect(run(changed)[0]).toBeGreaterThan(usual[0] + 10);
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

test('the module has no import.meta, which some bundlers leave in a script', () => {
  const text = readFileSync(new URL('../../build/phaser/coyote-phaser.js', import.meta.url), 'utf8');
  expect(text.includes('import.meta')).toBe(false);
});
