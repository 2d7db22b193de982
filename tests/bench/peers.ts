// The same character on each library. `step` plays one tick, and returns x + y of the feet in tiles, with y up.
import { createRequire } from 'node:module';
import { loadCoyote } from '../../build/package/index.js';
import { textOf } from '../support/runs.ts';

const require = createRequire(import.meta.url);
const [width, height, dt] = [1, 1.3, 1 / 60];
type Grid = string[][];

/** The peers only collide, so this moves them: the article's speeds, with none of its assists. */
function accelerate(body, { x, jumpDown }) {
  body.vx = x
    ? Math.min(Math.max(body.vx + x * 90 * dt, -13), 13)
    : Math.sign(body.vx) * Math.max(Math.abs(body.vx) - 60 * dt, 0);
  body.vy = body.grounded ? (jumpDown ? 30 : 0) : Math.max(body.vy - 80 * dt, -40);
}

/** Solid tiles merged into rectangles, with y up. */
function rectanglesOf(grid: Grid) {
  const all = [];
  let open = new Map();
  grid.toReversed().forEach((row, y) => {
    const next = new Map();
    for (const { index: x, 0: run } of row.join('').matchAll(/#+/g)) {
      const key = `${x} ${run.length}`;
      const rectangle = open.get(key) ?? all[all.push({ x, y, w: run.length, h: 0 }) - 1];
      rectangle.h++;
      next.set(key, rectangle);
    }
    open = next;
  });
  return all;
}

export const peers = {
  async Coyote(grid: Grid, preset: string) {
    const world = (await loadCoyote()).createWorld({ level: textOf(grid), preset });
    return (input) => {
      world.step(input);
      const { x, y } = world.state;
      return x + y;
    };
  },

  async Rapier(grid: Grid) {
    const rapier = require('@dimforge/rapier2d-compat');
    await rapier.init();
    const world = new rapier.World({ x: 0, y: 0 });
    for (const { x, y, w, h } of rectanglesOf(grid))
      world.createCollider(rapier.ColliderDesc.cuboid(w / 2, h / 2).setTranslation(x + w / 2, y + h / 2));
    const place = { x: 2.5, y: 1.02 + height / 2 };
    const collider = world.createCollider(
      rapier.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(place.x, place.y),
    );
    const controller = world.createCharacterController(0.01);
    world.step();
    const body = { vx: 0, vy: 0, grounded: false };
    return (input) => {
      accelerate(body, input);
      controller.computeColliderMovement(collider, { x: body.vx * dt, y: body.vy * dt });
      const moved = controller.computedMovement();
      if (Math.abs(moved.x) < Math.abs(body.vx * dt) / 2) body.vx = 0;
      if (moved.y < (body.vy * dt) / 2) body.vy = Math.min(body.vy, 0);
      body.grounded = controller.computedGrounded();
      place.x += moved.x;
      place.y += moved.y;
      collider.setTranslation(place);
      return place.x + place.y;
    };
  },

  /** Its own World, Body, Collider and tiles, stepped as a scene steps them, with no sprite or renderer. */
  async Phaser(grid: Grid) {
    const part = (path: string) => require(`../../node_modules/phaser/src/${path}.js`);
    // Its probe of the device needs a browser, and physics reads none of it.
    require.cache[require.resolve('../../node_modules/phaser/src/device/index.js')] = {
      exports: {},
      loaded: true,
    } as any;
    const [World, Body, components] = ['physics/arcade/World', 'physics/arcade/Body', 'tilemaps/components/index'].map(
      part,
    );
    const size = 32;
    const scene = { sys: { scale: { width: 0, height: 0 } }, cameras: { main: { scrollX: 0, scrollY: 0 } } };
    const [layer] = part('tilemaps/parsers/Parse2DArray')(
      'level',
      grid.map((row) => row.map((tile) => (tile === '#' ? 1 : -1))),
      size,
      size,
      false,
    ).layers;
    layer.tilemapLayer = {
      scene,
      layer,
      isTilemap: true,
      x: 0,
      y: 0,
      scaleX: 1,
      scaleY: 1,
      scrollFactorX: 1,
      scrollFactorY: 1,
      collisionCategory: 1,
      collisionMask: 1,
      tilemap: { _convert: { WorldToTileXY: components.WorldToTileXY } },
      tileToWorldXY: (x, y, point, camera) => components.TileToWorldXY(x, y, point, camera, layer),
    };
    components.SetCollision(1, true, true, layer, true);
    const world = new World(scene, { tileBias: size, fixedStep: false });
    const object = {
      x: 2 * size,
      y: (grid.length - 1 - height) * size,
      angle: 0,
      scaleX: 1,
      scaleY: 1,
      displayOriginX: 0,
      displayOriginY: 0,
    };
    const box = new Body(world, object);
    box.setSize(width * size, height * size, false);
    world.add(box);
    world.addCollider(box, layer.tilemapLayer);
    const body = { vx: 0, vy: 0, grounded: false };
    return (input) => {
      accelerate(body, input);
      box.velocity.set(body.vx * size, (body.vy === 0 ? 80 * dt : -body.vy) * size);
      world.update(0, 1000 * dt);
      world.postUpdate();
      body.grounded = box.blocked.down;
      if (box.blocked.left || box.blocked.right) body.vx = 0;
      if (box.blocked.up) body.vy = 0;
      return box.x / size + grid.length - box.y / size;
    };
  },

  async 'bump-ts'(grid: Grid) {
    const world = require('bump-ts/dist/bump-ts.cjs.production.min.js').default.newWorld(4);
    rectanglesOf(grid).forEach(({ x, y, w, h }, index) => world.add(`wall ${index}`, x, y, w, h));
    let place = { x: 2, y: 1 };
    world.add('box', place.x, place.y, width, height);
    const body = { vx: 0, vy: 0, grounded: false };
    return (input) => {
      accelerate(body, input);
      const moved = world.move('box', place.x + body.vx * dt, place.y + (body.vy || -80 * dt) * dt);
      body.grounded = false;
      for (const { normal } of moved.collisions) {
        if (normal.x) body.vx = 0;
        if (normal.y) body.vy = 0;
        body.grounded ||= normal.y > 0;
      }
      place = moved;
      return place.x + place.y;
    };
  },
};
