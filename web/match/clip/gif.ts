// Decodes a GIF, whose frames are each drawn over what the one before left.
import { GifReader } from 'omggif';
import { checkBytes, checkLength, checkSize, limits } from './limits.ts';
import { type Source, type TimedFrame, slack, undecodable } from './source.ts';
import type { Frame } from './types.ts';

const disposals = { clear: 2, restore: 3 };
/** Going back starts from a kept picture, and those take at most this many bytes. */
const keptBytes = 48e6;

function decoding<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw undecodable(error);
  }
}

export async function openGif(file: Blob): Promise<Source> {
  checkBytes(file, limits.gifMegabytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reader = decoding(() => new GifReader(bytes));
  const { width, height } = reader;
  checkSize(width, height);
  const parts = Array.from({ length: reader.numFrames() }, (_, index) => reader.frameInfo(index));
  const isInside = parts.every((part) => part.x + part.width <= width && part.y + part.height <= height);
  if (parts.length === 0 || width * height === 0 || !isInside) throw undecodable();
  // Delays are in hundredths of a second, and browsers take 0 as 10.
  let hundredths = 0;
  const times = [0, ...parts.map(({ delay }) => (hundredths += delay || 10) / 100)];
  const duration = times.pop()!;
  checkLength(duration);

  const indexAt = (time: number): number => times.findLastIndex((start) => start <= Math.max(time, 0) + slack);
  const keptEvery = Math.max(Math.ceil((parts.length * width * height * 4) / keptBytes), 8);
  /** What every so many frames are drawn over. */
  const kept = [new Uint8ClampedArray(width * height * 4)];

  function* frames(from: number, to: number): Generator<TimedFrame & { image: Frame & { data: ImageDataArray } }> {
    const [first, last] = [indexAt(from), indexAt(Math.max(from, to))];
    const nearest = Math.min(Math.floor(first / keptEvery), kept.length - 1);
    let data = kept[nearest].slice();
    for (let index = nearest * keptEvery; index <= last; index++) {
      if (index === kept.length * keptEvery) kept.push(data.slice());
      const part = parts[index];
      const next = part.disposal === disposals.restore ? data.slice() : data;
      decoding(() => reader.decodeAndBlitFrameRGBA(index, data));
      if (index >= first) yield { time: times[index], image: { width, height, data } };
      data = next;
      if (part.disposal !== disposals.clear) continue;
      for (let y = part.y; y < part.y + part.height; y++)
        data.fill(0, 4 * (y * width + part.x), 4 * (y * width + part.x + part.width));
    }
  }

  async function frameAt(wanted: number): ReturnType<Source['frameAt']> {
    const [{ time, image }] = frames(wanted, wanted);
    return { time, image: await createImageBitmap(new ImageData(image.data, width, height)) };
  }
  return { width, height, duration, fps: parts.length / duration, frameAt, frames };
}
