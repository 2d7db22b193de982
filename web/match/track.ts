// Turns the frames of a clip into a recording.
import { record, refuse } from '../engine/check.ts';
import { checkBox, checkFrame, follow } from './clip/follow.ts';
import { csvOf } from './clip/rows.ts';
import type { Frame, Sighting, TrackOptions } from './clip/types.ts';
import { maxRows } from './recording.ts';

export async function track(frames: Iterable<Frame> | AsyncIterable<Frame>, options: TrackOptions): Promise<string> {
  const isIterable =
    typeof frames === 'object' && frames && (Symbol.iterator in frames || Symbol.asyncIterator in frames);
  if (!isIterable) refuse('frames', 'a list or another iterable', frames);
  const box = checkBox(record('The options', options).box);
  const { onFrame = (): void => undefined } = options;
  if (typeof onFrame !== 'function') refuse('onFrame', 'a function', onFrame);

  const sightings: Sighting[] = [];
  let started: { width: number; height: number; next: (frame: Frame) => Sighting } | undefined;
  for await (const given of frames) {
    const index = sightings.length;
    if (index === maxRows) throw new Error(`The recording is too long: the limit is ${maxRows} rows`);
    const frame = checkFrame(given, index);
    started ??= { width: frame.width, height: frame.height, next: await follow(frame, box) };
    if (frame.width !== started.width || frame.height !== started.height)
      throw new Error(`Frame ${index} is not the size of the first frame`);
    sightings.push(started.next(frame));
    onFrame(structuredClone(sightings[index]), index);
  }
  if (!started) throw new Error('There are no frames to track');
  return csvOf(sightings, 'frame', (frame) => frame);
}
