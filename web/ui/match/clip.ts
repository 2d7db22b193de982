// A clip as the page sees it. A Worker decodes it and tracks in it.
import type { Point } from '../../engine/types.ts';
import type { ClipQuestion, ClipReply, ClipRequest } from '../../match/clip/messages.ts';
import { csvOf } from '../../match/clip/rows.ts';
import type { Box, ClipFacts, TrackedPoint } from '../../match/clip/types.ts';

export type { Box, TrackedPoint };

export interface Tracking {
  from: number;
  to: number;
  /** The character in the frame at `from`. */
  box: Box;
  /** To go on from a corrected point: the points before it, which the result starts with, and its own `camera`. */
  earlier?: TrackedPoint[];
  camera?: Point;
  /** `points` are all so far. */
  onProgress(points: TrackedPoint[], share: number): void;
  signal: AbortSignal;
}

type Ask = <Result>(
  question: ClipQuestion,
  signal?: AbortSignal,
  onPoints?: (points: TrackedPoint[]) => void,
) => Promise<Result>;

/** A question that is given up is rejected with its signal's reason. */
function startWorker(closing: AbortSignal): { ask: Ask; close: (reason: unknown) => void } {
  const worker = new Worker(new URL('./clip-worker.ts', import.meta.url), { type: 'module' });
  const send = (request: ClipRequest): void => worker.postMessage(request);
  const closed = new AbortController();
  const close = (reason: unknown): void => {
    worker.terminate();
    closed.abort(reason);
  };
  closing.addEventListener('abort', () => close(closing.reason), { signal: closed.signal });
  worker.addEventListener('error', () =>
    close(new Error('The decoder for clips could not be loaded. Check the connection, and open the clip again')),
  );
  let lastId = 0;
  const ask: Ask = (question, signal, onPoints) => {
    const [id, answered] = [++lastId, new AbortController()];
    const listening = { signal: answered.signal };
    return new Promise<never>((resolve, reject) => {
      for (const ending of [closed.signal, signal]) {
        ending?.throwIfAborted();
        const giveUp = (): void => {
          send({ id, cancel: true });
          reject(ending?.reason as Error);
        };
        ending?.addEventListener('abort', giveUp, listening);
      }
      const hear = ({ data }: MessageEvent<ClipReply>): void => {
        if (data.id !== id) return;
        if ('points' in data) onPoints?.(data.points);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.result as never);
      };
      worker.addEventListener('message', hear, listening);
      send({ id, ...question });
    }).finally(() => answered.abort());
  };
  return { ask, close };
}

export class Clip {
  readonly width: number;
  readonly height: number;
  /** In seconds, as all times here are. The first frame is at 0. */
  readonly duration: number;
  readonly fps: number;
  readonly #ask: Ask;

  private constructor(ask: Ask, { width, height, duration, fps }: ClipFacts) {
    this.#ask = ask;
    [this.width, this.height, this.duration, this.fps] = [width, height, duration, fps];
  }

  /** The signal closes the clip and its Worker. */
  static async open(file: Blob, signal: AbortSignal): Promise<Clip> {
    signal.throwIfAborted();
    const { ask, close } = startWorker(signal);
    try {
      return new Clip(ask, await ask<ClipFacts>({ open: file }));
    } catch (error) {
      close(error);
      throw error;
    }
  }

  /** The frame that shows at `time`, with its own time. The caller closes the image. */
  frameAt(time: number): Promise<{ image: ImageBitmap; time: number }> {
    return this.#ask({ frameAt: time });
  }

  /** Gives a point for each frame. */
  async track(options: Tracking): Promise<TrackedPoint[]> {
    const { from, to, box, earlier = [], camera = earlier.at(-1)?.camera ?? { x: 0, y: 0 }, signal } = options;
    let points = earlier;
    await this.#ask({ track: { from, to, box, camera } }, signal, (more) => {
      points = points.concat(more);
      const share = ((points.at(-1)?.time ?? from) + 1 / this.fps - from) / (Math.min(to, this.duration) - from);
      options.onProgress(points, share < 1 ? Math.max(share, 0) : 1);
    });
    return points;
  }
}

/** CSV for the fit, by `time`, since a clip's frames need not be evenly spaced. */
export function recordingOf(points: TrackedPoint[]): string {
  return csvOf(points, 'time', (frame) => points[frame].time);
}
