import type { Point } from '../../engine/types.ts';

/** In the clip's pixels, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What an `ImageData` has: four bytes a pixel, which are red, green, blue and one that is passed over. */
export interface Frame {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** A frame as a decoder has it, with no padding. */
export interface Planes {
  format: 'I420' | 'NV12';
  data: Uint8Array;
}

/** Where the character is in one frame. `x` and `y` are its centre on screen, or while it is lost, the last known one. */
export interface Sighting extends Point {
  /** Its place in the world is its place on screen plus this. */
  camera: Point;
  isLost: boolean;
  /** Neither it nor the camera has changed since the frame before. */
  isRepeat?: boolean;
}

export interface TrackedPoint extends Sighting {
  /** Seconds from the clip's first frame. */
  time: number;
}

export interface TrackOptions {
  /** The character in the first frame. */
  box: Box;
  /** Is told of each frame, and so of those in which the character is lost. */
  onFrame?: (sighting: Sighting, frame: number) => void;
}

export interface ClipFacts {
  width: number;
  height: number;
  duration: number;
  fps: number;
}
