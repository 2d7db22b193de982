// Writes sightings as a recording, less the frames that say nothing.
import type { Point } from '../../engine/types.ts';
import type { Sighting } from './types.ts';

/** A picture that stays for more frames than this shows a character that stands still. */
const longestHold = 6;

interface Hold extends Point {
  /** The frame that first shows it. */
  first: number;
  count: number;
}

const inWorld = ({ x, y, camera }: Sighting): Point => ({ x: x + camera.x, y: y + camera.y });
const quantile = (values: number[], share: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

function holdsOf(sightings: Sighting[]): Hold[] {
  const holds: Hold[] = [];
  sightings.forEach((sighting, first) => {
    if (sighting.isLost) return;
    const last = holds.at(-1);
    if (sighting.isRepeat && last && last.first + last.count === first) last.count++;
    else holds.push({ ...inWorld(sighting), first, count: 1 });
  });
  return holds;
}

/**
 * A repeat amid movement is the recorder's doing, and is left out. Standing still is the game's, and gets rows at the
 * rate that the game draws at.
 */
function framesToKeep(sightings: Sighting[]): number[] {
  const holds = holdsOf(sightings);
  const steps = holds.map(({ x, y }, at) => Math.hypot((holds[at + 1]?.x ?? x) - x, (holds[at + 1]?.y ?? y) - y));
  const moves = steps.filter((step) => step > 0.9);
  const briskStep = (quantile(moves, 0.5) ?? Infinity) / 2;
  const isBrisk = ({ count }: Hold, at: number): boolean => count <= longestHold && steps[at] > briskStep;
  const counts = holds.filter(isBrisk).map(({ count }) => count);
  const stride = quantile(counts, 0.25) ?? 1;
  return holds.flatMap((hold, at) => {
    const isRepeated = isBrisk(hold, at) && (at === 0 || steps[at - 1] > briskStep);
    const length = isRepeated ? 1 : Math.max(Math.floor(hold.count / stride), 1);
    return Array.from({ length }, (_, index) => hold.first + index * stride);
  });
}

export function csvOf(sightings: Sighting[], clock: 'frame' | 'time', clockAt: (frame: number) => number): string {
  const rows = framesToKeep(sightings).map((frame) => {
    const { x, y } = inWorld(sightings[frame]);
    return [+clockAt(frame).toFixed(5), +x.toFixed(2), +y.toFixed(2)].join();
  });
  return [`${clock},x,y`, ...rows, ''].join('\n');
}
