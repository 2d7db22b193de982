// What has been done with one clip: its trim, its marks, its tracking and their fit. It draws no control.
import { messageOf } from '../../engine/check.ts';
import type { Point } from '../../engine/types.ts';
import { said } from '../../text/text.ts';
import { type Box, type Clip, type TrackedPoint, type Tracking, recordingOf } from './clip.ts';
import { Fitting } from './fitting.ts';
import { type FormContext, stemOf } from './form.ts';

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export class ClipWork {
  readonly clip: Clip;
  readonly name: string;
  readonly fitting: Fitting;
  /** Of the frame that is shown, and the number of the one that is wanted. */
  time = 0;
  frame = 0;
  from = 0;
  to: number;
  /** The character at `from`. */
  box: Box | undefined;
  /** What was measured for scale: its line if it was dragged, its length in pixels, and how many tiles that is. */
  ruler: { line?: [Point, Point]; pixels?: number; tiles: number } = { tiles: 1 };
  points: TrackedPoint[] = [];
  job: { canceller: AbortController; share: number } | undefined;
  error = '';
  readonly #context: FormContext;
  readonly #show: (image: ImageBitmap) => void;
  readonly #closer: AbortController;
  #seeking: Promise<void> | undefined;

  /** `closer` closes the clip, and `show` gets each frame that was sought. */
  constructor(
    context: FormContext,
    clip: Clip,
    name: string,
    closer: AbortController,
    show: (image: ImageBitmap) => void,
  ) {
    [this.#context, this.clip, this.name, this.#closer, this.#show] = [context, clip, name, closer, show];
    this.fitting = new Fitting(context);
    this.to = clip.duration;
  }

  get lastFrame(): number {
    return Math.max(Math.round(this.clip.duration * this.clip.fps) - 1, 0);
  }

  /** Until something is measured, the character is a tile tall. */
  get tileSize(): number | undefined {
    const pixels = this.ruler.pixels ?? this.box?.height;
    return pixels && Number((pixels / this.ruler.tiles).toFixed(2));
  }

  /** Of the frame that is shown, if that has been tracked. */
  get point(): TrackedPoint | undefined {
    return this.points.find(({ time }) => Math.abs(time - this.time) < 1e-4);
  }

  close(): void {
    this.#closer.abort();
    this.fitting.clear();
  }

  /** While a frame is being decoded, only the last that is asked for is kept. */
  seek(frame: number): Promise<void> {
    this.frame = Math.min(Math.max(frame, 0), this.lastFrame);
    this.#context.redraw();
    return (this.#seeking ??= this.#catchUp());
  }

  seekTime(time: number): Promise<void> {
    return this.seek(Math.round(time * this.clip.fps));
  }

  /** The other end gives way, so that the stretch is never empty. */
  trim(end: 'from' | 'to'): void {
    const [{ time }, { fps, duration }] = [this, this.clip];
    if (end === 'from') [this.from, this.to] = [time, this.to > time + 1 / fps ? this.to : duration];
    else [this.from, this.to] = [this.from < time ? this.from : 0, Math.min(time + 1 / fps, duration)];
    if (end === 'to' && this.points.length > 0 && !this.job) this.fit();
    this.#context.redraw();
  }

  /** Of that size and about that place, but inside the frame. */
  boxAt({ x, y }: Point, { width, height }: Pick<Box, 'width' | 'height'>): Box {
    const within = (start: number, room: number): number => Math.max(Math.min(Math.round(start), room), 0);
    return {
      x: within(x - width / 2, this.clip.width - width),
      y: within(y - height / 2, this.clip.height - height),
      width,
      height,
    };
  }

  async track(): Promise<void> {
    const { box, from } = this;
    if (!box) return;
    void this.seekTime(from);
    await this.#follow({ from, box });
  }

  /** Puts this frame's point at `place`, and tracks on from there. */
  async correct(place: Point): Promise<void> {
    const { point, box } = this;
    if (!point || !box) return;
    const earlier = this.points.slice(0, this.points.indexOf(point));
    await this.#follow({ from: point.time, box: this.boxAt(place, box), earlier, camera: point.camera });
  }

  /** Of what is within the trim. */
  recording(): string {
    return recordingOf(this.points.filter(({ time }) => time >= this.from - 1e-4 && time < this.to));
  }

  fit(): void {
    if (this.points.length > 0 && !this.job)
      this.fitting.start({ recording: this.recording(), tileSize: this.tileSize, yUp: false }, stemOf(this.name));
  }

  async #follow(start: Pick<Tracking, 'from' | 'box' | 'earlier' | 'camera'>): Promise<void> {
    this.job?.canceller.abort();
    const job = (this.job = { canceller: new AbortController(), share: 0 });
    const { signal } = job.canceller;
    const onProgress = (points: TrackedPoint[], share: number): void => {
      [this.points, job.share] = [points, share];
      this.#context.redraw();
    };
    this.error = '';
    this.fitting.clear();
    if (this.to <= start.from) this.to = this.clip.duration;
    let isWhole = false;
    try {
      this.points = await this.clip.track({ ...start, to: this.to, onProgress, signal });
      isWhole = true;
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
    if (this.job === job) this.job = undefined;
    if (isWhole) this.fit();
    this.#context.redraw();
  }

  async #catchUp(): Promise<void> {
    try {
      for (let shown = -1; shown !== this.frame;) {
        shown = this.frame;
        const { image, time } = await this.clip.frameAt((shown + 0.5) / this.clip.fps);
        this.time = time;
        this.#show(image);
        this.#context.redraw();
      }
    } catch (error) {
      this.#fail(error);
    }
    this.#seeking = undefined;
  }

  #fail(error: unknown): void {
    if (!this.#closer.signal.aborted) this.error = said(`${messageOf(error)}.`);
    this.#context.redraw();
  }
}
