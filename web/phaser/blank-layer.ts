// A game with no tilemap still needs a grid, since the tuning is in tiles.
import type Phaser from 'phaser';
import { positive } from '../engine/check.ts';
import { checkGridSize } from '../levels/source.ts';
import type { Layer } from './types.ts';

/** An empty layer over Arcade's world, or with no Arcade over the game's canvas. It goes when `signal` aborts. */
export function blankLayer(scene: Phaser.Scene, tileSize: unknown, signal: AbortSignal): Layer {
  const size = positive('The option tileSize', tileSize);
  const area = scene.physics?.world?.bounds ?? { x: 0, y: 0, width: scene.scale.width, height: scene.scale.height };
  const [width, height] = [Math.ceil(area.width / size), Math.ceil(area.height / size)];
  checkGridSize(width, height);
  const map = scene.make.tilemap({ tileWidth: size, tileHeight: size, width, height });
  const layer = map.createBlankLayer('Coyote', [], area.x, area.y, width, height) as Layer;
  signal.addEventListener('abort', () => layer.scene && layer.destroy());
  return layer.setVisible(false);
}
