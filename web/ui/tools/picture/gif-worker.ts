// Makes one GIF, with a module of its own, so that play goes on meanwhile.
import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import { messageOf } from '../../../engine/check.ts';
import { type PlaygroundEngine, loadPlayground } from '../../../engine/modules/playground.ts';
import { film } from './film.ts';
import type { GifReply, GifRequest } from './gif.ts';
import { framesPerSecond, gifSize } from './gif-sizes.ts';

const colours = 127;
/** The palette comes from about this many frames, so that all share it and no colour flickers. */
const sampledFrames = 8;
/** The share of the work that finding the palette is. */
const firstPass = 0.3;
/** A frame is drawn over the one before it. */
const keepPrevious = 1;

const reply = (message: GifReply): void => self.postMessage(message);

function paletteOf(engine: PlaygroundEngine, request: GifRequest): number[][] {
  const samples: Uint8ClampedArray[] = [];
  film(engine, request, (pixels, frame, frames) => {
    if (frame % Math.ceil(frames / sampledFrames) === 0) samples.push(pixels());
    reply({ progress: (firstPass * frame) / frames });
  });
  const all = new Uint8ClampedArray(samples.length * samples[0].length);
  samples.forEach((sample, index) => all.set(sample, index * sample.length));
  return quantize(all, colours);
}

function encode(engine: PlaygroundEngine, request: GifRequest): Uint8Array<ArrayBuffer> {
  const palette = paletteOf(engine, request);
  const clear = palette.length;
  const gif = GIFEncoder();
  let previous: Uint8Array | undefined;
  film(engine, request, (pixels, frame, frames) => {
    const indices = applyPalette(pixels(), palette);
    // What has not changed is left clear, which packs into almost nothing.
    const changes = indices.map((index, at) => (index === previous?.[at] ? clear : index));
    gif.writeFrame(changes, gifSize.width, gifSize.height, {
      palette: previous ? undefined : [...palette, [0, 0, 0]],
      delay: 1000 / framesPerSecond,
      transparent: !!previous,
      transparentIndex: clear,
      dispose: keepPrevious,
    });
    previous = indices;
    reply({ progress: firstPass + ((1 - firstPass) * frame) / frames });
  });
  gif.finish();
  return gif.bytes();
}

self.addEventListener('message', ({ data }: MessageEvent<GifRequest>) => {
  loadPlayground()
    .then((engine) => reply({ bytes: encode(engine, data) }))
    .catch((error: unknown) => reply({ error: messageOf(error) }));
});
