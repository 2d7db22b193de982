// Exports Phaser projects, and stands in for a scene where there is no browser.
import { createRequire } from 'node:module';
import { gameEngine } from '../../web/engine/modules/game.ts';
import { defaultView } from '../../web/engine/tuning/view-settings.ts';
import { phaserProject } from '../../web/engines/phaser/project.ts';
import { coyote } from './coyote.ts';

export function projectOf(level: string, { preset = 'default', tileSize = 16, title = '' } = {}) {
  const world = coyote.createWorld({ level, preset });
  const config = { title, preset, params: world.params, view: defaultView };
  const files = phaserProject({ engine: gameEngine(), config, level: world.level, start: world.state, tileSize });
  world.dispose();
  return files as Record<string, string>;
}

/** From the feet to the centre, which the core rounds down to its grid. */
export const halfHeightOf = ({ extentsY }) => Math.floor(extentsY * 2 ** 20) / 2 ** 20;

// Phaser's parser, tiles and emitter need no DOM, once its survey of the device is left out.
const require = createRequire(import.meta.url);
const part = (path: string) => require(`../../node_modules/phaser/src/${path}.js`);
require.cache[require.resolve('../../node_modules/phaser/src/device/index.js')] = { exports: {} } as NodeJS.Module;
const parseTiled = part('tilemaps/parsers/tiled/ParseJSONTiled');
const Emitter = part('events/EventEmitter');

export function standInScene() {
  const events = new Emitter();
  let now = 1000;
  const object = (fields = {}) =>
    Object.assign(new Emitter(), { scene, x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, flipX: false }, fields, {
      setPosition() {},
      setDepth() {
        return this;
      },
      destroy() {
        this.emit('destroy');
        this.scene = undefined;
      },
    });
  const scene = {
    paused: false,
    sys: { events, isPaused: () => scene.paused, isSleeping: () => false },
    add: { rectangle: (x, y, width, height) => scene.shapes[scene.shapes.push(object({ x, y, width, height })) - 1] },
    shapes: [],
    sprite: (x: number, y: number, fields = {}) => object({ x, y, width: 16, height: 20, originY: 1, ...fields }),
    layer(map: object, fields = {}) {
      const tilemap = parseTiled('map', map, false);
      return object({ tilemap, layer: tilemap.layers[0], gidMap: [], ...fields });
    },
    frames(count: number, hertz = 60) {
      for (; count > 0; count--) {
        now += 1000 / hertz;
        if (!scene.paused) for (const event of ['update', 'postupdate']) events.emit(event, now);
      }
    },
  };
  return scene;
}
