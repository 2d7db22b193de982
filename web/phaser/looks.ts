// How the character is shown: its animations, its squash and its camera. The last two are the playground's own C++.
import type Phaser from 'phaser';
import { isRecord, refuse } from '../engine/check.ts';
import { type ViewSettings, viewTable } from '../engine/tuning/view-settings.ts';
import type { Point } from '../engine/types.ts';
import { Animator } from './animator.ts';
import { flag, withOnly } from './check.ts';
import type { Figure } from './figure.ts';
import type { Grid } from './grid.ts';
import type { Simulation } from './simulation.ts';
import type { AnimateOptions, CameraOptions } from './types.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** In the order that the module takes them. */
const cameraKeys = [
  ...(['zoom', 'damping', 'lookAhead', 'facingOffset', 'offsetX', 'offsetY', 'deadZoneWidth'] as const),
  ...(['deadZoneHeight', 'platformSnap', 'roomTime', 'shake'] as const),
];

/** A squash only ever nears 1, and a scale that is nearly 1 would make pixel art shimmer. */
const settled = (factor: number): number => (Math.abs(factor - 1) < 0.01 ? 1 : factor);

export class Looks {
  /** The tuning's. */
  view: ViewSettings;
  readonly #grid: Grid;
  readonly #figure: Figure;
  readonly #simulation: Simulation;
  #art: { animator: Animator | undefined; squash: number | undefined } | undefined;
  #following: { camera: Camera; changes: Partial<ViewSettings>; keepZoom: boolean } | undefined;
  #reducedMotion: MediaQueryList | undefined;

  constructor(grid: Grid, figure: Figure, simulation: Simulation, view: ViewSettings) {
    this.#grid = grid;
    this.#figure = figure;
    this.#simulation = simulation;
    this.view = view;
  }

  animate(options: AnimateOptions | false): void {
    if (options === false) return void (this.#art = undefined);
    withOnly('The options of animate', ['animations', 'prefix', 'squash'], options);
    const { squash } = viewTable.check({ squash: options.squash });
    const { sprite } = this.#figure;
    if (options.animations && !('anims' in sprite)) throw new Error('Only a Sprite has animations');
    const plays = 'anims' in sprite && options.animations !== false;
    this.#art = { animator: plays ? new Animator(sprite as Phaser.GameObjects.Sprite, options) : undefined, squash };
  }

  follow(camera: Camera | false, options: CameraOptions): void {
    if (camera === false) return void (this.#following = undefined);
    if (!isRecord(camera) || typeof camera.stopFollow !== 'function')
      refuse('The camera', "one of Phaser's, such as this.cameras.main", camera);
    const { keepZoom = false, ...changes } = withOnly('The options of follow', [...cameraKeys, 'keepZoom'], options);
    this.#following = { camera, changes: viewTable.check(changes), keepZoom: flag('keepZoom', keepZoom) };
    camera.stopFollow();
    this.#simulation.cut();
  }

  /** Call at the end of a frame. `pose` is asked only if there are animations. */
  showSprite(pose: () => string, isHeld: boolean, seconds: number): void {
    if (!this.#art) return;
    const { animator, squash = this.view.squash } = this.#art;
    const [wide, tall, crouched] = this.#simulation.squash(this.#isCalm ? 0 : squash, seconds);
    animator?.play(pose(), this.#simulation.pose);
    if (!isHeld) this.#figure.squash(settled(wide), settled(tall * (animator?.has('crouch') ? 1 : crouched)));
  }

  /** `feet` is where the character is drawn, in tiles. */
  showCamera(feet: Point, seconds: number): void {
    if (!this.#following?.camera.scene) return;
    const { camera, changes, keepZoom } = this.#following;
    const { tileWidth, tileHeight } = this.#grid;
    const settings = [...cameraKeys.map((key) => Number(changes[key] ?? this.view[key])), Number(this.#isCalm)];
    // The core's tiles are square, so it is given a view that is as many of them wide.
    const size = { x: Math.max((camera.width * tileHeight) / tileWidth, 1), y: Math.max(camera.height, 1) };
    const view = this.#simulation.follow(settings, feet, size, keepZoom ? camera.zoomY * tileHeight : 0, seconds);
    // The game's own effects come first, as they do before Phaser's following.
    if (!keepZoom && !camera.zoomEffect.isRunning) camera.setZoom(view.scale / tileHeight);
    // Under a level that is shorter than the view, the playground draws earth. A game has nothing there.
    const half = size.y / view.scale / 2;
    const { x, y } = this.#grid.toPixels({
      x: view.x,
      y: this.#grid.rows < 2 * half ? Math.max(view.y, half) : view.y,
    });
    if (!camera.panEffect.isRunning) camera.centerOn(x, y);
  }

  get #isCalm(): boolean {
    return (this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
  }
}
