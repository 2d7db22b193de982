import { GIFEncoder } from 'gifenc';
import { describe, expect, test } from 'vitest';
import { isClip } from '../../web/match/clip/kinds.ts';
import { openSource } from '../../web/match/clip/open.ts';
import { type Scene, drawnClip, truth } from '../support/clips.ts';
import { coyote } from '../support/coyote.ts';

const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
const range = (from: number, to: number, step = 1) =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + step * index);

async function tracked(scene: Scene, margin = 0) {
  const clip = drawnClip(scene);
  const { x, y, width, height } = clip.box;
  const box = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
  const lost = [];
  const csv = await coyote.track(clip.frames(), { box, onFrame: ({ isLost }, frame) => isLost && lost.push(frame) });
  const [header, ...lines] = csv.trim().split('\n');
  expect(header).toBe('frame,x,y');
  const rows = lines.map((line) => line.split(',').map(Number));
  const errors = (axis: 'x' | 'y', column: number) => rows.map((row) => row[column] - clip.centreAt(row[0])[axis]);
  return { csv, lost, frames: rows.map(([frame]) => frame), across: errors('x', 1), down: errors('y', 2) };
}

describe('tracking', () => {
  test('gives the path past parallax, a HUD and enemies, and the fit finds the jump and the run in it', async () => {
    const { csv, lost, across, down } = await tracked({ frames: 420, camera: 'both' });
    expect(lost).toEqual([]);
    expect(Math.max(...[...across, ...down].map(Math.abs))).toBeLessThan(1);
    const { findings } = await coyote.fit(csv, { tileSize: 16, fps: 60 });
    const found = (name: string) => 16 * findings.find(({ key }) => key === name).value;
    expect(Math.abs(found('height') / truth.jumpHeight - 1)).toBeLessThan(0.03);
    expect(Math.abs(found('topSpeed') / 60 / truth.speed - 1)).toBeLessThan(0.03);
  });

  test.each<[string, Scene, number, number?]>([
    ['blur, noise, bars and an eased camera', { frames: 130, camera: 'eased', scale: 1.5, bars: 30, noise: 8 }, 2],
    ['a background that moves by itself', { frames: 130, camera: 'still', wind: 0.5 }, 1.5],
    ['15 frames a second', { frames: 60, shown: (frame) => 4 * frame, ticks: 240 }, 1],
    ['a loose box', { frames: 130 }, 2, 3],
  ])('holds with %s', async (_, scene, pixels, margin) => {
    const { lost, across, down } = await tracked(scene, margin);
    expect(lost).toEqual([]);
    expect(Math.max(spread(across), spread(down))).toBeLessThan(pixels);
  });

  test('leaves out repeated frames, and keeps those in which the character stands', async () => {
    const { frames } = await tracked({ frames: 130, shown: (frame) => frame & ~1, noise: 4 });
    expect(frames).toEqual(range(0, 130, 2));
    const hitch = await tracked({ frames: 100, shown: (frame) => (frame === 80 ? 79 : frame) });
    expect(hitch.frames).toEqual(range(0, 100).filter((frame) => frame !== 80));
    expect((await tracked({ frames: 20, shown: () => 0 })).frames).toEqual(range(0, 20));
  });

  test('says where the character is lost, leaves that out, and finds it again', async () => {
    const hidden = (frame: number) => frame >= 100 && frame < 130;
    const { lost, frames, across } = await tracked({ frames: 160, hidden });
    expect(lost).toEqual(range(100, 130));
    expect([frames.filter(hidden), frames.at(-1)]).toEqual([[], 159]);
    expect(spread(across)).toBeLessThan(1);
  });

  test('takes frames that come in time, and a box at any corner', async () => {
    const clip = drawnClip({ frames: 3 });
    async function* slowly() {
      for (const frame of clip.frames()) yield await Promise.resolve(frame);
    }
    for (const [x, y] of [
      [-1, -1],
      [250, 154],
    ])
      expect(await coyote.track(slowly(), { box: { x, y, width: 8, height: 8 } })).toMatch(/^frame,x,y\n0,/);
  });

  const blank = (width: number, height: number) => ({ width, height, data: new Uint8Array(4 * width * height) });
  const [frames, box] = [[blank(40, 30)], { x: 1, y: 1, width: 8, height: 8 }];
  test.each<[any, any, string]>([
    ['clip.mp4', { box }, 'frames must be a list'],
    [[], { box }, 'no frames'],
    [[null], { box }, 'frames[0] must be an object'],
    [[{ ...blank(40, 30), width: 1.5 }], { box }, 'frames[0].width'],
    [[{ ...blank(40, 30), height: 31 }], { box }, '4 bytes for each pixel'],
    [[blank(5000, 10)], { box }, 'the limit is 4096 × 2304'],
    [[blank(40, 30), blank(30, 40)], { box }, 'Frame 1 is not the size'],
    [frames, undefined, 'The options must be an object'],
    [frames, { box: { ...box, y: NaN } }, 'box.y'],
    [frames, { box: { ...box, width: 2 } }, 'at least 4 pixels'],
    [frames, { box: { ...box, x: 38 } }, 'inside the picture'],
    [frames, { box: { ...box, width: 30, height: 20 } }, 'too much of the picture'],
    [frames, { box, onFrame: 1 }, 'onFrame must be a function'],
  ])('refuses wrong arguments, case %#', (given, options, message) =>
    expect(coyote.track(given, options)).rejects.toThrow(message),
  );
});

describe('opening a clip', () => {
  /** Each frame paints one more pixel of a row, and leaves the rest clear. The third is taken away after it has shown. */
  function gifOf(delays: number[]) {
    const gif = GIFEncoder();
    delays.forEach((delay, index) => {
      const pixels = Uint8Array.from(delays, (_, x) => Number(x === index));
      const palette = [
        [0, 0, 0],
        [255, 0, 0],
      ];
      gif.writeFrame(pixels, delays.length, 1, { palette, delay, transparent: true, dispose: index === 2 ? 3 : 1 });
    });
    gif.finish();
    return new Blob([gif.bytes()]);
  }

  test('a GIF gives each frame once with its time, from any point', async () => {
    const source = await openSource(gifOf(range(0, 20).map((index) => (index % 2 ? 30 : 20))));
    expect(source).toMatchObject({ width: 20, height: 1, duration: 0.5, fps: 40 });
    async function read(from: number, to: number) {
      const seen = [];
      for await (const { time, image } of source.frames(from, to))
        seen.push([time, image.data.filter((byte, at) => at % 4 === 0 && byte).length]);
      return seen;
    }
    const all = await read(0, 1);
    expect(all).toEqual(range(0, 20).map((at) => [(5 * (at >> 1) + 2 * (at % 2)) / 100, at > 2 ? at : at + 1]));
    expect(await read(0.43, 0.45)).toEqual(all.slice(17, 19));
  });

  test('one that is damaged or too long is told what to do', async () => {
    for (const file of [gifOf([20, 20]).slice(0, 40), new Blob(['Not a clip at all']), new Blob([])])
      await expect(openSource(file)).rejects.toThrow('Save it again as an MP4');
    await expect(openSource(gifOf([400_000, 400_000]))).rejects.toThrow('limit of 10 minutes. Cut it down');
  });

  test('a file is known by its name or its type', () => {
    const files = [
      ['a.MP4', ''],
      ['a', 'video/webm'],
      ['a.gif', ''],
      ['a.csv', 'text/csv'],
      ['a.ts', 'video/mp2t'],
    ];
    expect(files.map(([name, type]) => isClip(new File([], name, { type })))).toEqual([true, true, true, false, false]);
  });
});
