import type { ClipFacts, Frame, Planes } from './types.ts';

/** A frame's pixels last until the next one is asked for. */
export interface TimedFrame {
  time: number;
  image: Frame | Planes;
}

/** A decoded clip. Times are seconds from its first frame. */
export interface Source extends ClipFacts {
  /** The frame that shows at `time`. */
  frameAt(time: number): Promise<{ time: number; image: ImageBitmap }>;
  /** Each frame once, from the one that shows at `from` to the one that shows at `to`. */
  frames(from: number, to: number): AsyncIterable<TimedFrame> | Iterable<TimedFrame>;
}

/** Files round their times to a millisecond, so a frame counts as showing from this much earlier. */
export const slack = 0.0015;

export const undecodable = (cause?: unknown): Error =>
  new Error(
    'This browser cannot decode the clip, or the file is damaged. Save it again as an MP4 with H.264, a WebM or a GIF, or try a newer browser',
    { cause },
  );
