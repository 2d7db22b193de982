// Hands frames to native/analysis/track, one at a time.
import { finite, record, refuse } from '../../engine/check.ts';
import { loadTracker } from '../../engine/modules/tracker.ts';
import { checkSize, limits } from './limits.ts';
import type { Box, Frame, Planes, Sighting } from './types.ts';

export function checkBox(value: unknown): Box {
  const box = record('box', value);
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => finite(`box.${name}`, box[name]));
  if (Math.min(width, height) < limits.leastSide)
    throw new Error(`The character's box must be at least ${limits.leastSide} pixels wide and high`);
  return { x, y, width, height };
}

export function checkFrame(value: unknown, index: number): Frame {
  const name = `frames[${index}]`;
  const { width, height, data } = record(name, value) as unknown as Frame;
  for (const [side, length] of Object.entries({ width, height }))
    if (!Number.isInteger(length) || length < 1) refuse(`${name}.${side}`, 'a whole number above 0', length);
  checkSize(width, height);
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height)
    throw new Error(`${name}.data must be a Uint8ClampedArray or a Uint8Array with 4 bytes for each pixel`);
  return { width, height, data };
}

/** The part of a box that is in the picture, which must be most of it. */
function within(box: Box, size: Pick<Frame, 'width' | 'height'>): Box {
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const [width, height] = [Math.min(box.x + box.width, size.width) - x, Math.min(box.y + box.height, size.height) - y];
  if (width <= box.width / 2 || height <= box.height / 2)
    throw new Error("The character's box must be inside the picture");
  if (width * height > (size.width * size.height) / 4)
    throw new Error("The character's box covers too much of the picture. Draw it closely around the character");
  return { x, y, width, height };
}

/** Gives a function to call with each frame in turn, from the one that `box` is in. All are of that `size`. */
export async function follow(
  size: Pick<Frame, 'width' | 'height'>,
  box: Box,
): Promise<(frame: Frame | Planes) => Sighting> {
  const { x, y, width, height } = within(box, size);
  const module = await loadTracker();
  const pixels = module._start(size.width, size.height, x, y, width, height);
  return (frame) => {
    const place = 'format' in frame ? module._roomForPlanes(frame.data.length) : pixels;
    (module.HEAPU8 as Uint8Array).set(frame.data, place);
    if ('format' in frame) module._unpack(Number(frame.format === 'NV12'));
    const at = module._next() / Float64Array.BYTES_PER_ELEMENT;
    const [x, y, cameraX, cameraY, isLost, isRepeat] = (module.HEAPF64 as Float64Array).subarray(at);
    return { x, y, camera: { x: cameraX, y: cameraY }, isLost: isLost > 0, isRepeat: isRepeat > 0 };
  };
}
