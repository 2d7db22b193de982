// What the page and a clip's Worker say to each other. A reply has the ID of its request.
import type { Point } from '../../engine/types.ts';
import type { Box, TrackedPoint } from './types.ts';

export interface Stretch {
  from: number;
  to: number;
  box: Box;
  /** Where the camera is at `from`. */
  camera: Point;
}

export type ClipQuestion = { open: Blob } | { frameAt: number } | { track: Stretch };
export type ClipRequest = { id: number } & (ClipQuestion | { cancel: true });
/** `points` are those since the last such reply. */
export type ClipReply = { id: number } & ({ result: unknown } | { error: string } | { points: TrackedPoint[] });
