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
    camera.setLerp(1);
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
