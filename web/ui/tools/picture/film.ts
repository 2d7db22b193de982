// Draws a stretch of a run as the game does, off screen, with the buttons and labels on top.
import type { PlaygroundEngine } from '../../../engine/modules/playground.ts';
import { namesOf } from '../../../embedding/pair.ts';
import { Take } from '../../../picture/take.ts';
import { pressedAt } from '../../../wording/pressed.ts';
import type { GifRequest } from './gif.ts';
import { framesPerSecond, gifSize, maxGifSeconds } from './gif-sizes.ts';

const { width, height } = gifSize;
const key = { height: 26, gap: 4, margin: 10 } as const;
const inks = { paper: '#fffdfa', text: '#272338', down: '#b8480c', ghost: '#5b49c4' } as const;

/** Text on a rounded patch, from its top left. Returns its width. */
function patch(
  pen: OffscreenCanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  tall: number,
  fill: string,
  ink: string,
): number {
  const wide = Math.max(Math.ceil(pen.measureText(text).width) + 14, tall);
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, wide, tall, 6);
  pen.fill();
  pen.fillStyle = ink;
  pen.fillText(text, x + wide / 2, y + tall / 2 + 1);
  return wide;
}

/** Calls `onFrame` for each frame in turn. `pixels` gives that frame's. */
export function film(
  engine: PlaygroundEngine,
  request: GifRequest,
  onFrame: (pixels: () => Uint8ClampedArray, frame: number, frames: number) => void,
): void {
  const { config, log, dark, overlays, names, buttonLabels } = request;
  const take = new Take(engine, config, log, request, maxGifSeconds);
  const { run, ghost, buttons } = take;
  const { module } = engine;
  const view = module.createView();
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen || !module.openScreen(view, width, height, 1, false)) throw new Error('This browser cannot draw off screen');
  Object.assign(pen, { font: '600 13px Inter, system-ui, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  for (const [name, value] of Object.entries({ ...config.view })) module.configureView(view, name, Number(value));
  for (const name of overlays) module.configureView(view, `show ${name}`, 1);
  module.resetColours(view, dark);
  module.coverEdges(view, 0, 0, key.height + key.margin, 0);
  module.cutTo(view, run.world.handle);
  if (ghost) module.observeGhost(view, ghost.world.handle, false);

  const pixels = (alpha: number): Uint8ClampedArray => {
    const { buffer, byteOffset, length } = module.pixels(view) as Uint8Array<ArrayBuffer>;
    pen.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width), 0, 0);
    for (const [index, english] of (ghost ? namesOf(engine, take.held, request) : []).entries()) {
      const name = names?.get(english) ?? english;
      const { x, y } = take.placeAt(alpha, index === 1);
      const scale = module.cameraScale(view);
      const top =
        height / 2 - (y + 2 * take.worlds[index].params.extentsY - module.cameraY(view)) * scale - 21 * (index + 1);
      const left = width / 2 + (x - module.cameraX(view)) * scale - pen.measureText(name).width / 2 - 7;
      patch(pen, name, Math.round(left), Math.round(top), 19, index ? inks.ghost : inks.down, inks.paper);
    }
    const pressed = pressedAt(run, run.position);
    let left: number = key.margin;
    for (const [name, text] of buttons) {
      const [fill, ink] = pressed.has(name) ? [inks.down, inks.paper] : [inks.paper, inks.text];
      left +=
        patch(pen, buttonLabels?.get(name) ?? text, left, height - key.margin - key.height, key.height, fill, ink) +
        key.gap;
    }
    return pen.getImageData(0, 0, width, height).data;
  };

  let frame = 0;
  take.eachFrame(
    framesPerSecond,
    () => {
      module.observe(view, run.world.handle);
      if (ghost) module.observeGhost(view, ghost.world.handle, !ghost.hasRejoined);
    },
    (alpha) => {
      module.draw(view, run.world.handle, alpha, 1 / framesPerSecond);
      onFrame(() => pixels(alpha), frame++, take.seconds * framesPerSecond + 1);
    },
  );
  module.destroyView(view);
  take.dispose();
}
