// The exported project and the manual's ten lines, served by Vite and played by real Phaser.
import { cpSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { build, createServer } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote, scratch } from '../support/coyote.ts';
import { usePages } from '../support/pages.ts';
import { halfHeightOf, projectOf } from '../support/phaser.ts';

const { visit } = await usePages();
const { folder, write } = scratch();
const files = projectOf('playground');
for (const [path, content] of Object.entries(files)) write(path, content);

cpSync('native/ports/recipes/phaser', join(folder, 'recipes'), { recursive: true });
cpSync('tests/support/phaser-stage.js', join(folder, 'stage.js'));

const tenLines = /## Ten lines\s+```js\n([^`]+)\n```/.exec(readFileSync('docs/phaser.md', 'utf8'))[1];
write('ten.js', `${tenLines}\nexport { game, Phaser, addCharacter };`);
write('ten.html', '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/ten.js"></script>');
// A copy and not a link, so that Vite pre-bundles it as it does an installed package.
for (const part of ['package.json', 'build/phaser'])
  cpSync(part, join(folder, 'node_modules/coyote-playground', part), { recursive: true });
const phaser = realpathSync(process.env.COYOTE_PHASER ?? 'node_modules/phaser');
symlinkSync(phaser, join(folder, 'node_modules/phaser'), 'junction');

const server = await createServer({
  root: folder,
  configFile: false,
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0, watch: null },
});
await server.listen();
afterAll(() => server.close());

/** Opens a game, whose `scene` then has frames only from `frames(count, hertz)`. Those are not drawn. */
async function open(path: string, script: string) {
  const page = await visit(server.resolvedUrls.local[0] + path, { init: manualFrames });
  await page.evaluate(`(async () => {
    window.exported = await import('${script}');
    const { game } = exported;
    window.frames = (count, hertz = 60) => {
      for (; count > 0; count--) game.headlessStep((frameClock += 1000 / hertz), 1000 / hertz);
    };
    while (!(window.scene = game.scene.scenes[0])?.player) {
      advanceFrames(1, 60);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    advanceFrames(1, 60);
  })()`);
  return page;
}
const frames = (page: Page, count: number, hertz = 60) => page.evaluate(`frames(${count}, ${hertz})`);
const stateOf = (page: Page) => page.evaluate<any>('scene.player.state');

test('the exported project follows the core tick by tick, on real keys, and is drawn', async () => {
  const page = await open('', '/src/main.js');
  const world = coyote.createWorld({ level: 'playground' });
  for (let { tick } = await stateOf(page); tick > 0; tick--) world.step();
  await page.evaluate("window.seen = []; void scene.player.on('tick', (state) => seen.push(state))");
  // A key that goes down or up, the first tick's input, and how many ticks follow with what is still held.
  const script = [
    ['down', 'ArrowRight', { x: 1 }, 20],
    ['down', 'Space', { x: 1, jumpDown: true }, 12],
    ['up', 'Space', { x: 1, jumpUp: true }, 4],
    ['down', 'KeyZ', { x: 1, jumpDown: true }, 14],
    ['press', 'KeyX', { x: 1, dashDown: true }, 20],
    ['up', 'KeyZ', { x: 1, jumpUp: true }, 200],
    ['down', 'KeyA', { x: -1 }, 30],
    ['up', 'KeyA', { x: 1 }, 10],
    ['up', 'ArrowRight', { x: 0 }, 20],
    ['press', 'KeyR', { x: 0, respawn: true }, 30],
  ] as const;
  const expected = [];
  let events = 0;
  for (const [index, [way, key, input, ticks]] of script.entries()) {
    await page.keyboard[way](key);
    const hertz = [60, 120, 30][index % 3];
    await frames(page, (ticks * hertz) / 60, hertz);
    for (let tick = 0; tick < ticks; tick++) {
      world.step(tick === 0 ? input : { x: input.x });
      const { x, y, vx, vy, deaths, dashing } = world.state;
      const feet = (26 - (y - halfHeightOf(world.params))) * 16;
      expected.push({ x: x * 16, y: feet, vx: vx * 16, vy: 0 - vy * 16, deaths, dashing });
      events |= world.state.events;
    }
  }
  expect(await page.evaluate('seen')).toMatchObject(expected);
  for (const name of ['groundJump', 'airJump', 'dashed', 'respawned'])
    expect(events & coyote.events[name], name).not.toBe(0);

  const [fur, ground] = await page.evaluate<number[][]>(`{
    const camera = scene.cameras.main;
    camera.resetFX();
    advanceFrames(2, 60);
    const copy = new OffscreenCanvas(camera.width, camera.height).getContext('2d');
    copy.drawImage(exported.game.canvas, 0, 0);
    const { x, y } = scene.player.state;
    [-4, 4].map((down) => {
      const at = [(x - camera.worldView.x) * camera.zoom, (y + down - camera.worldView.y) * camera.zoom];
      return [...copy.getImageData(...at, 1, 1).data.slice(0, 3)];
    });
  }`);
  expect({ fur, ground }).toEqual({ fur: [0xf2, 0x80, 0x3a], ground: [0x58, 0x5a, 0x7a] });

  const lively = await page.evaluate(`{
    const { player, children } = scene;
    const coin = children.list.find(({ layer }) => layer).findTile((tile) => tile.getTileData()?.type === 'coin' && tile.visible);
    const enemies = children.list.filter(({ texture }) => texture?.key === 'enemy');
    const [coins, places] = [player.state.coins, String(enemies.map(({ x }) => x))];
    player.teleport(coin.getCenterX(), coin.getBottom());
    player.step();
    const isCounted = document.querySelector('output').value === 'Coins: ' + (coins + 1);
    frames(50);
    ({ isShown: coin.visible, isCounted, haveMoved: String(enemies.map(({ x }) => x)) !== places });
  }`);
  expect(lively).toEqual({ isShown: false, isCounted: true, haveMoved: true });

  const enemyFeet = await page.evaluate(`{
    const enemy = scene.physics.add.image(72, 320, 'enemy');
    scene.physics.add.collider(enemy, scene.children.list.find(({ layer }) => layer));
    frames(90);
    enemy.body.bottom;
  }`);
  expect(enemyFeet).toBe(368);
});

test('the exported project takes up a changed tuning where it stands, and its production build does not ask', async () => {
  const page = await open('', '/src/main.js');
  await frames(page, 60);
  const { x, y } = await stateOf(page);
  const tuning = files['public/tuning.json'];
  try {
    write('public/tuning.json', tuning.slice(0, 200));
    await page.waitForResponse((response) => response.headers()['content-length'] === '200');
    write('public/tuning.json', tuning.replace(/"airJumps": \d+/, '"airJumps": 4'));
    await expect.poll(() => page.evaluate('scene.player.params.airJumps')).toBe(4);
    expect(await stateOf(page)).toMatchObject({ x, y });
  } finally {
    write('public/tuning.json', tuning);
  }
  const options = { write: false, minify: false, rolldownOptions: { external: [/phaser/] } };
  const built: any = await build({ root: folder, configFile: false, logLevel: 'error', build: options });
  expect(built.output[0].code).toContain('addCharacter');
  expect(built.output[0].code).not.toContain('setTuning');
});

test("the manual's ten lines jump at a tap, and take pauses and restarts", async () => {
  expect(tenLines.split('\n')).toHaveLength(10);
  const page = await open('ten.html', '/ten.js');
  await frames(page, 60);
  const standing = await stateOf(page);
  expect(standing).toMatchObject({ pose: 'idle', y: 368 });
  expect(await page.evaluate('scene.player.params.jumpHeight')).toBe(34);
  await page.keyboard.press('Space');
  await frames(page, 3);
  expect(await page.evaluate('scene.player.sprite.getBounds().bottom')).toBeLessThan(standing.y - 4);

  await page.keyboard.down('ArrowRight');
  await frames(page, 5);
  await page.evaluate('scene.scene.pause(); frames(1)');
  const { tick } = await stateOf(page);
  await page.keyboard.up('ArrowRight');
  await frames(page, 100);
  await page.evaluate('scene.scene.resume(); frames(61)');
  expect(await stateOf(page)).toMatchObject({ tick: tick + 60, pose: 'idle' });

  const listeners = "scene.events.listenerCount('update')";
  const before = await page.evaluate(listeners);
  await page.evaluate('window.first = scene.player; scene.scene.restart(); frames(61)');
  expect(await page.evaluate(`[first.isDestroyed, scene.player.isDestroyed, ${listeners}]`)).toEqual([
    true,
    false,
    before,
  ]);
  expect(await stateOf(page)).toMatchObject({ x: standing.x, y: standing.y });
});

test("a game's own layer, keys, gamepad and Arcade bodies work with it", async () => {
  const page = await open('ten.html', '/ten.js');
  await page.evaluate(`{
    function create() {
      const data = Array.from({ length: 10 }, (_, row) => Array(30).fill(row === 9 ? 0 : -1));
      const map = this.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
      const layer = (this.layer = map.createLayer(0, map.addTilesetImage('tiles'), 100, 50).setScale(2));
      layer.setCollision(0);
      layer.putTileAt(1, 2, 7).setCollision(false, false, true, false);
      const sprite = this.add.sprite(180, 300, 'hero');
      this.physics.add.existing(sprite).body.moves = false;
      const coin = this.physics.add.staticImage(280, 320, 'hero');
      this.physics.add.overlap(sprite, coin, () => (this.hasCoin = true));
      this.cursors = this.input.keyboard.createCursorKeys();
      this.player = exported.addCharacter(this, { layer, sprite, keys: { jump: ['ArrowUp'] } });
    }
    scene.scene.stop();
    exported.game.scene.add('own', { create, physics: { arcade: { gravity: { y: 300 } } } }, true);
    frames(30);
    void (scene = exported.game.scene.getScene('own'));
  }`);
  const [floor, plank] = [50 + 9 * 32, 50 + 7 * 32];
  await page.keyboard.press('Space');
  await frames(page, 3);
  expect(await stateOf(page)).toMatchObject({ x: 180, y: floor });
  await page.keyboard.down('ArrowUp');
  await frames(page, 90);
  expect(await page.evaluate('[scene.player.state.y, scene.cursors.up.isDown]')).toEqual([plank, true]);

  await page.evaluate('scene.layer.removeTileAt(2, 7); scene.layer.putTileAt(0, 8, 8); scene.layer.putTileAt(0, 8, 7)');
  await frames(page, 60);
  expect(await page.evaluate('[scene.player.state.y, !!scene.hasCoin]')).toEqual([floor, false]);
  await page.evaluate("navigator.getGamepads = () => [{ mapping: 'standard', axes: [1, 0], buttons: [] }]; frames(90)");
  expect((await stateOf(page)).box.right).toBeCloseTo(100 + 8 * 32, 2);
  expect(await page.evaluate('scene.hasCoin')).toBe(true);
  const wrongKey =
    "exported.addCharacter(scene, { layer: scene.layer, sprite: scene.player.sprite, keys: { jump: ['SPACE'] } })";
  await expect(page.evaluate(wrongKey)).rejects.toThrow('A key for jump must be a KeyboardEvent.code');
});

// The rest of a test runs in the page, where these are globals.
declare const stage: (options?: (made) => object) => any;
declare const sidesOf: (flags) => string;
declare const recipes: any;

/** A page that has tests/support/phaser-stage.js and the recipes. Tweens go by the date, so that is the frames' too. */
async function openStage() {
  const page = await open('ten.html', '/ten.js');
  await page.evaluate(`(async () => {
    Date.now = () => frameClock;
    Object.assign(window, await import('/stage.js'), { play: frames, recipes: {} });
    for (const name of ['cutscene', 'power-up', 'stomp']) Object.assign(recipes, await import('/recipes/' + name + '.js'));
  })()`);
  const logged: string[] = [];
  page.on('console', (message) => ['warning', 'error'].includes(message.type()) && logged.push(message.text()));
  return { page, logged: () => logged.filter((text) => !text.includes('GL Driver')) };
}
declare const play: (count: number, hertz?: number) => void;
const near = (value: number, digits = 1) => expect.closeTo(value, digits);

test("a game's Arcade player is taken over, and its colliders go on working", async () => {
  const { page, logged } = await openStage();

  const crates = await page.evaluate(() => {
    const { physics, player, sprite, body, block, layer } = stage();
    const rest = [sprite.x, sprite.y, player.state.box.width, player.state.box.height, sidesOf(body.blocked)];
    const [crates, coin, calls] = [physics.add.staticGroup(), block('static', 130, 128), new Set()];
    crates.addMultiple([block('static', 170, 112, 16, 32), block('static', 186, 112, 16, 32)]);
    physics.add.collider(crates, sprite, (a, b) => calls.add(`${a === sprite} ${sidesOf(a.body.touching)} ${b.x}`));
    physics.add.collider(sprite, layer, (_, tile) => calls.add(`row ${tile.y}`));
    physics.add.overlap(sprite, coin, () => coin.destroy());
    player.press('right');
    play(15);
    const running = body.velocity.x === player.state.vx && body.velocity.x > 50;
    play(60);
    const stopped = [body.right, sidesOf(body.blocked), body.velocity.x, coin.active];
    player.release('right');
    player.teleport(178, 100);
    play(30, 144);
    play(20);
    return { rest, running, stopped, on: [body.bottom, body.onFloor(), sidesOf(body.touching)], calls: [...calls] };
  });
  expect(crates).toEqual({
    rest: [100, 134, 10, 18, 'down'],
    running: true,
    stopped: [near(170), 'down,right', 0, false],
    on: [near(112), true, 'down'],
    calls: ['row 9', 'true right 170', 'true down 170'],
  });

  // A block that is hit from below, a lift that is tweened, and one that has a velocity.
  for (const hertz of [30, 60, 144]) {
    const moving = await page.evaluate((hertz) => {
      const { scene, physics, player, sprite, body, block } = stage();
      const [box, lift, raft] = [
        block('immovable', 92, 90),
        ...[200, 300].map((x) => block('immovable', x, 120, 40, 5)),
      ];
      let bumps = 0;
      physics.add.collider(sprite, box, () => (bumps += box.body.touching.down && body.blocked.up ? 1 : 100));
      physics.add.collider(sprite, [lift, raft]);
      player.press('jump');
      play(hertz, hertz);
      const rides = [lift, raft].map((platform) => {
        player.teleport(platform.x + 20, 120);
        play(hertz / 6, hertz);
        if (platform === lift) scene.tweens.add({ targets: lift, x: 240, y: 60, duration: 500, yoyo: true });
        else raft.body.setVelocity(50, -30);
        let airborne = 0;
        for (let frame = 0; frame < hertz * 0.8; frame++) airborne += (play(1, hertz), body.blocked.down ? 0 : 1);
        return [
          airborne,
          platform.y < 110,
          Math.hypot(player.state.x - platform.x - 20, player.state.y - platform.y) < 3,
        ];
      });
      return { bumps, rides };
    }, hertz);
    expect([hertz, moving]).toEqual([hertz, { bumps: 1, rides: Array(2).fill([0, true, true]) }]);
  }

  const others = await page.evaluate(() => {
    const { physics, player, sprite, body, block } = stage();
    const [plank, gate, crate] = [
      block('static', 80, 116, 40, 4),
      block('static', 500, 80, 8, 64),
      block('loose', 530, 128),
    ];
    plank.body.checkCollision.down = false;
    let isShut = true;
    physics.add.collider(sprite, [plank, crate]);
    physics.add.collider(sprite, gate, null, () => isShut);
    player.press('jump');
    play(90);
    const seen = [body.bottom];
    player.teleport(470, 144);
    player.press('right');
    play(40);
    seen.push(body.right);
    isShut = false;
    play(200);
    return [...seen, crate.body.right, Math.abs(body.right - 592) < 2];
  });
  expect(others).toEqual([near(116), near(500), near(608, 0), true]);

  // What a game does to its player, with no word to the controller.
  const habits = await page.evaluate(() => {
    const { physics, player, sprite, body } = stage();
    const seen: any = {};
    sprite.setPosition(200, 50).setVelocityY(-200);
    play(2);
    seen.thrown = [player.state.x, player.state.y < 60, player.state.pose];
    physics.pause();
    const { tick } = player.state;
    play(20);
    seen.paused = player.state.tick - tick;
    physics.resume();
    play(90);
    body.setSize(14, 24).setOffset(4, -2);
    player.setTuning('celeste');
    play(2);
    seen.grown = [player.state.box.width, player.state.box.height, player.state.y, sprite.y];
    body.checkCollision.none = true;
    body.setVelocityY(-100);
    play(5);
    seen.hops = sprite.y < 130;
    play(90);
    seen.fell = [sprite.y > 300, player.state.deaths];
    body.checkCollision.none = false;
    body.reset(50, 100);
    play(60);
    seen.back = [player.state.x, player.state.y];
    player.destroy();
    play(60);
    seen.given = [body.moves, sprite.y > 200];
    return seen;
  });
  expect(habits).toEqual({
    thrown: [201, true, 'jump'],
    paused: 0,
    grown: [14, 24, 144, 134],
    hops: true,
    fell: [true, 0],
    back: [51, 144],
    given: [true, true],
  });

  const callbacks = await page.evaluate(() => {
    const seen: any = {};
    // A body that only follows the sprite.
    const follower = stage(({ body }) => ((body.moves = false), {}));
    const crate = follower.block('static', 150, 100, 16, 44);
    follower.physics.add.collider(follower.sprite, crate, () => (seen.crate = crate.body.touching.left));
    follower.player.press('right');
    play(60);
    seen.follower = [follower.player.state.box.right, follower.body.width, sidesOf(follower.body.blocked)];

    const { physics, player, sprite, layer, block } = stage();
    physics.add.collider(sprite, layer);
    layer.setTileLocationCallback(9, 9, 1, 1, (_, tile) => void (seen.tile = tile.x));
    physics.add.collider(sprite, block('immovable', 200, 128), () => sprite.destroy());
    player.startMove({ pose: 'slide', step: () => !!sprite.setVelocity(120, 0) });
    play(30);
    seen.move = player.state.pose;
    play(30);
    seen.end = [player.isDestroyed, player.state.box.right];
    return seen;
  });
  expect(callbacks).toEqual({
    crate: true,
    follower: [near(150), 10, 'down,right'],
    tile: 9,
    move: 'slide',
    end: [true, near(200)],
  });

  const noMap = await page.evaluate(() => {
    const { player, body } = stage(({ physics, sprite, layer }) => {
      layer.destroy();
      physics.world.setBounds(0, 0, 300, 200);
      sprite.setCollideWorldBounds(true);
      return { tileSize: 18 };
    });
    player.press('right');
    play(180);
    (window as any).advanceFrames(1, 60);
    return [body.right, body.bottom, sidesOf(body.blocked)];
  });
  expect(noMap).toEqual([near(300), near(200), 'down,right']);
  expect(logged()).toEqual([]);
});

test('the recipes work in a scene, and a sprite and a camera are driven as in the playground', async () => {
  const { page, logged } = await openStage();

  const played = await page.evaluate(() => {
    const { scene, physics, player, sprite, block } = stage(() => ({ respawns: false }));
    const seen: any = {};
    const enemies = scene.add.group([200, 260].map((x) => block('loose', x, 128)));
    recipes.stomp(scene, player, enemies);
    player.teleport(208, 60);
    for (let frame = 0; frame < 60 && enemies.getLength() === 2; frame++) play(1);
    play(2);
    seen.stomped = [enemies.getLength(), player.state.pose, player.state.deaths];
    play(60);
    player.press('right');
    play(90);
    player.release('right');
    seen.hit = [enemies.getLength(), player.state.pose, player.state.deaths];
    player.respawn();

    const boots = physics.add.staticGroup([block('static', 150, 128), block('static', 40, 128)]);
    recipes.powerUp(scene, player, boots);
    recipes.cutscene(scene, player, { x: 330, y: 134 });
    play(60);
    seen.carried = [player.state.pose, player.state.x > 200];
    play(40);
    seen.arrived = [player.isSuspended, sprite.x, player.state.y, boots.getLength(), player.state.deaths];

    seen.boots = [158, 48, 100].map((x) => (player.teleport(x, 144), play(240), player.state.airJumpsLeft));
    play(150);
    seen.boots.push(player.state.airJumpsLeft);
    return seen;
  });
  expect(played).toEqual({
    stomped: [1, 'jump', 0],
    hit: [1, 'dead', 1],
    carried: ['crouch', true],
    arrived: [false, 330, 144, 2, 1],
    boots: [2, 2, 2, 1],
  });

  const shown = await page.evaluate(() => {
    const { scene, player, sprite } = stage();
    const add = (key, frame, repeat = -1) =>
      scene.anims.create({ key, frames: [frame, frame + 1].map((frame) => ({ key: 'knight', frame })), repeat });
    const now = () =>
      `${player.state.pose}:${sprite.anims.isPlaying ? sprite.anims.currentAnim.key : sprite.frame.name}`;
    const keys: string[] = [];
    const watch = (count) => {
      for (; count > 0; count--) if ((play(1), keys.at(-1) !== now())) keys.push(now());
    };
    add('Knight_Walk', 2);
    player.animate();
    watch(2);
    add('knight-idle', 0);
    add('knight-jump', 4);
    add('fall', 6); // Somebody else's.
    add('attack', 6, 0);
    player.press('right');
    watch(5);
    player.release('right');
    player.press('jump');
    const [scales, inUpdate, boxes] = [[], new Set(), new Set()];
    scene.events.on('update', () => inUpdate.add(sprite.scaleY));
    for (let frame = 0; frame < 120; frame++) {
      watch(1);
      scales.push(sprite.scaleY);
      boxes.add(player.state.box.height);
    }
    sprite.play('attack');
    watch(20);
    const squash = [Math.max(...scales) > 1.2, Math.min(...scales) < 0.85, scales.at(-1), ...inUpdate, ...boxes];
    return { keys, squash };
  });
  expect(shown).toEqual({
    keys: [
      ...['idle:2', 'run:Knight_Walk', 'jump:knight-jump', 'fall:knight-jump'],
      ...['idle:knight-idle', 'idle:attack', 'idle:knight-idle'],
    ],
    squash: [true, true, 1, 1, 18],
  });

  const views = await page.evaluate(() => {
    const view = { damping: 0, lookAhead: 0, deadZoneWidth: 4, offsetX: 1 };
    const middleOf = (camera) => camera.scrollX + camera.width / 2;
    const { scene, player } = stage(() => ({ tuning: { view } }));
    const camera = scene.cameras.main.setSize(400, 200).setZoom(4);
    player.teleport(200, 144);
    player.follow(camera, { keepZoom: true });
    const seen = [220, 300].map((x) => (player.teleport(x, 144), play(1), middleOf(camera)));
    seen.push(camera.zoom);
    player.follow(camera);
    const { zoom } = camera;
    seen.push(camera.scrollY + camera.height / 2 + camera.displayHeight / 2);
    player.setTuning({ view: { ...view, zoom: 2 } });
    play(1);
    seen.push(camera.zoom / zoom);

    const rooms = stage(({ layer }) => {
      layer.tilemap.properties = { coyote: 'room: 20x10 at 0,0\nroom: 20x10 at 20,0' };
      return { tuning: { view: { roomTime: 0.5 } } };
    });
    const second = rooms.scene.cameras.main.setSize(400, 200);
    rooms.player.follow(second);
    seen.push(middleOf(second), second.zoom);
    rooms.player.teleport(360, 144);
    seen.push(...[15, 20].map((count) => (play(count), middleOf(second))));
    second.pan(100, 80, 60_000, () => 1);
    play(2);
    return [...seen, middleOf(second)];
  });
  expect(views).toEqual([216, 284, 4, 160, 2, 160, 1.25, 320, 480, 100].map((value) => near(value)));
  expect(logged()).toEqual([]);
});
