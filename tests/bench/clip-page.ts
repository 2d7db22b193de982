// What tests/bench/clip.ts runs in the browser.
import { BufferTarget, CanvasSource, Output, WebMOutputFormat } from 'mediabunny';
import { Clip } from '../../web/ui/match/clip.ts';
import { drawnClip } from '../support/clips.ts';

/** Seven seconds at 720p, with bars at the sides. */
async function makeClip() {
  const [scale, bars] = [4.5, 64];
  const drawn = drawnClip({ frames: 420, camera: 'both' });
  const context = new OffscreenCanvas(1280, 720).getContext('2d', { alpha: false, willReadFrequently: true });
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(context.canvas, { codec: 'vp8', bitrate: 4e6, latencyMode: 'realtime' });
  output.addVideoTrack(source, { frameRate: 60 });
  await output.start();
  let frame = 0;
  for (const { data, width, height } of drawn.frames()) {
    const image = await createImageBitmap(new ImageData(data, width, height));
    context.drawImage(image, bars, 0, scale * width, scale * height);
    await source.add(frame++ / 60, 1 / 60);
  }
  await output.finalize();
  const [x, y, width, height] = Object.values(drawn.box).map((length) => scale * length);
  const address = await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(new Blob([output.target.buffer]));
  });
  return { address, box: { x: x + bars, y, width, height } };
}

async function trackClip(box) {
  const { signal } = new AbortController();
  const start = performance.now();
  const clip = await Clip.open(document.querySelector('input').files[0], signal);
  const points = await clip.track({ from: 0, to: clip.duration, box, onProgress() {}, signal });
  const found = points.filter(({ isLost }) => !isLost).length / (clip.duration * clip.fps);
  return { share: (performance.now() - start) / 1000 / clip.duration, found };
}

Object.assign(window, { makeClip, trackClip });
