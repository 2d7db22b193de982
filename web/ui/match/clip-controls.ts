import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { parseNumber } from '../../engine/table.ts';
import type { Point } from '../../engine/types.ts';
import { limits } from '../../match/clip/limits.ts';
import { type Key, said, t } from '../../text/text.ts';
import { button, valueOf } from '../kit.ts';
import { download, fileName } from '../page/share.ts';
import { ClipScreen, type Stroke } from './clip-screen.ts';
import { ClipWork, middleOf } from './clip-work.ts';
import type { Box, Clip } from './clip.ts';
import { type FormContext, entry, errorLine, progressBar, stemOf } from './form.ts';

/** What a drag on the picture does. */
type Step = 'character' | 'scale' | 'path';

const stepWords: Record<Step, [name: Key, help: Key]> = {
  character: ['1. Character', 'Go to where the play begins, and drag a box around the character.'],
  scale: ['2. Scale', "Drag across a tile, or across the character's height, and say how many tiles that is."],
  path: [
    '3. Path',
    'Scrub through the clip. Where the box is off the character, drag it back, and tracking goes on from there.',
  ],
};
const { leastSide } = limits;

/** An open clip, with the controls for each step of the work on it. */
export class ClipControls {
  readonly work: ClipWork;
  readonly #context: FormContext;
  readonly #screen: ClipScreen;
  #step: Step = 'character';
  #isZoomed = false;
  /** Where the view is centred. It stays put during a drag. */
  #centre: Point | undefined;
  #isDragging = false;
  /** This frame's point, while it is being moved. */
  #moved: Point | undefined;

  constructor(context: FormContext, clip: Clip, name: string, closer: AbortController) {
    this.#context = context;
    this.#screen = new ClipScreen((from) => this.#beginStroke(from), closer.signal);
    this.work = new ClipWork(context, clip, name, closer, (image) => this.#screen.show(image, clip));
  }

  render(): unknown {
    const { work } = this;
    const choose = (step: Step): void => {
      this.#step = step;
      if (step === 'character' && work.box) void work.seekTime(work.from);
      this.#context.redraw();
    };
    this.#drawMarks();
    return html`<div class="halves result marking">
        <div class="stack">${this.#screen.element}${this.#scrubber()}</div>
        <div class="stack">
          <div class="segments lead" role="group" aria-label=${t('Steps')}>
            ${(Object.keys(stepWords) as Step[]).map((step) => button(t(stepWords[step][0]), () => choose(step), { pressed: step === this.#step, disabled: step === 'path' && work.points.length === 0 }))}
          </div>
          <p class="lead">${t(stepWords[this.#step][1])}</p>
          <div class="row">
            ${{ character: () => this.#boxFields(), scale: () => this.#scaleFields(), path: () => this.#pointFields() }[this.#step]()}
          </div>
          ${this.#trim()} ${this.#tracking()} ${errorLine(work.error)}
        </div>
      </div>
      <div class="stack">${work.fitting.render()}</div>`;
  }

  #drawMarks(): void {
    const { work } = this;
    const { point, points, box, ruler, time, from } = work;
    const place = this.#step === 'character' ? undefined : (this.#moved ?? point);
    const shown = box && (place ? work.boxAt(place, box) : time === from ? box : undefined);
    this.#isZoomed &&= !!box;
    if (!this.#isDragging)
      this.#centre = shown ? middleOf(shown) : (this.#centre ?? { x: work.clip.width / 2, y: work.clip.height / 2 });
    this.#screen.zoom(this.#isZoomed ? this.#centre : undefined);
    this.#screen.draw({ box: shown, ruler: this.#step === 'scale' ? ruler.line : undefined, points, point });
  }

  #scrubber(): unknown {
    const { work } = this;
    const zoom = (): void => {
      this.#isZoomed = !this.#isZoomed;
      this.#context.redraw();
    };
    const seconds = t('{time} s', { time: work.time.toFixed(2) });
    return html`<div class="line seeking">
      ${button(t('Previous frame'), () => void work.seek(work.frame - 1), { icon: 'back', look: 'bare', word: t('Back|step') })}
      ${button(t('Next frame'), () => void work.seek(work.frame + 1), { icon: 'forward', look: 'bare', word: t('Next|step') })}
      <input
        type="range"
        aria-label=${t('Place in the clip')}
        aria-valuetext=${seconds}
        max=${work.lastFrame}
        .value=${live(String(work.frame))}
        @input=${(event: Event) => work.seek(Number(valueOf(event)))}
      /><span class="moment">${seconds}</span
      >${button(t('Zoom'), zoom, { pressed: this.#isZoomed, disabled: !this.work.box })}
    </div>`;
  }

  /** A refused entry stays in its field, beside the reason. */
  #number(
    label: Key,
    value: number | undefined,
    [least, most]: [number, number],
    use: (value: number) => unknown,
    unit = 'px',
  ): unknown {
    const enter = (typed: string): void => {
      const number = parseNumber(typed);
      const isGood = number >= least && number <= most;
      this.work.error = isGood
        ? ''
        : t('{what} must be a number from {least} to {most}.', { what: t(label), least, most });
      if (isGood) use(number);
      this.#context.redraw();
    };
    return entry(t(label), value === undefined ? '' : String(Number(value.toFixed(2))), enter, { unit: said(unit) });
  }

  /** Until one is marked, the box is about a tile of an old console's. */
  get #box(): Box {
    const side = Math.max(Math.round(this.work.clip.height / 15), leastSide);
    return this.work.box ?? { x: 0, y: 0, width: side, height: side };
  }

  #mark(box: Box): void {
    this.work.box = box;
    this.work.trim('from');
  }

  #boxFields(): unknown {
    const { box, clip } = this.work;
    const fields = [
      ['Left|box', 'x', 0, clip.width - leastSide],
      ['Top|box', 'y', 0, clip.height - leastSide],
      ['Width', 'width', leastSide, clip.width],
      ['Height|box', 'height', leastSide, clip.height],
    ] as const;
    return fields.map(([label, key, least, most]) =>
      this.#number(label, box?.[key], [least, most], (value) => this.#mark({ ...this.#box, [key]: Math.round(value) })),
    );
  }

  #scaleFields(): unknown {
    const { work } = this;
    const { ruler, box, clip } = work;
    const set = (next: ClipWork['ruler']): void => {
      work.ruler = next;
      work.fit();
    };
    const longest = Math.max(clip.width, clip.height);
    return [
      this.#number('Length', ruler.pixels ?? box?.height, [2, longest], (pixels) =>
        set({ pixels, tiles: ruler.tiles }),
      ),
      this.#number('That is', ruler.tiles, [0.1, 100], (tiles) => set({ ...ruler, tiles }), 'tiles'),
    ];
  }

  #pointFields(): unknown {
    const { work } = this;
    const { point, clip } = work;
    if (!point) return html`<p class="help">${t('This frame has not been tracked.')}</p>`;
    return [
      this.#number('Centre x', point.x, [0, clip.width], (x) => work.correct({ x, y: point.y })),
      this.#number('Centre y', point.y, [0, clip.height], (y) => work.correct({ x: point.x, y })),
    ];
  }

  #trim(): unknown {
    const { work } = this;
    const { fps, duration } = work.clip;
    const range: [number, number] = [0, Number(duration.toFixed(2))];
    const trimAt = (end: 'from' | 'to', time: number): Promise<void> => work.seekTime(time).then(() => work.trim(end));
    return html`<div class="trim">
      ${this.#number('From|time', work.from, range, (time) => trimAt('from', time), 's')}${button(t('Start here'), () => work.trim('from'))}
      ${this.#number('To|time', work.to, range, (time) => trimAt('to', time - 1 / fps), 's')}${button(t('End here'), () => work.trim('to'))}
    </div>`;
  }

  #tracking(): unknown {
    const { work } = this;
    const { job, points, box, tileSize, ruler } = work;
    if (job) return progressBar(t('Tracking…'), job.share, () => job.canceller.abort());
    const track = async (): Promise<void> => {
      this.#step = 'path';
      await work.track();
      if (work.points.length === 0) this.#step = 'character';
      this.#context.redraw();
    };
    const save = (): void => download(fileName(stemOf(work.name), 'recording', 'csv'), work.recording());
    const lost = points.filter(({ isLost }) => isLost);
    const lostStarts = points.filter(({ isLost }, at) => isLost && !points[at - 1]?.isLost);
    const showLost = (): void => {
      this.#step = 'path';
      void work.seekTime((lostStarts.find(({ time }) => time > work.time) ?? lostStarts[0]).time);
    };
    return html`${tileSize ? html`<p class="help">${t(ruler.pixels ? 'A tile is {tileSize} px.' : "A tile is {tileSize} px, going by the character's box.", { tileSize })}</p>` : nothing}
      ${points.length > 0 ? html`<p class="help">${t('Tracked as far as {time} s.', { time: points[points.length - 1].time.toFixed(2) })}</p>` : nothing}
      <div class="row">
        ${button(t(points.length > 0 ? 'Track again' : 'Track'), () => void track(), { icon: 'target', look: points.length > 0 ? undefined : 'primary', disabled: !box })}
        ${points.length > 0 ? button(t('Save the recording'), save, { icon: 'file' }) : nothing}
        ${points.length > 0 && work.fitting.isIdle ? button(t('Fit it'), () => work.fit()) : nothing}
      </div>
      ${
        lost.length > 0
          ? html`<div class="row">
              <p>
                ${t('It lost the character in {count} of {total} frames.', { count: lost.length, total: points.length })}
              </p>
              ${button(t('Show where'), showLost)}
            </div>`
          : nothing
      }`;
  }

  /** A press that goes nowhere is a tap, which puts the box there. */
  #beginStroke(from: Point): Stroke | undefined {
    const { work } = this;
    const { box, ruler, point, from: start } = work;
    const step = this.#step;
    if (step === 'path' && (!point || !box)) return undefined;
    const size = this.#box;
    const grip = point && Math.hypot(from.x - point.x, from.y - point.y) < size.height ? point : from;
    const move = (to: Point): void => {
      const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
      if (step === 'path') this.#moved = { x: grip.x + to.x - from.x, y: grip.y + to.y - from.y };
      else if (step === 'scale') {
        const line: [Point, Point] = [from, width > height ? { x: to.x, y: from.y } : { x: from.x, y: to.y }];
        work.ruler =
          Math.max(width, height) < 2 ? ruler : { line, pixels: Math.max(width, height), tiles: ruler.tiles };
      } else if (Math.min(width, height) < leastSide) this.#mark(work.boxAt(from, size));
      else this.#mark({ x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height });
      this.#context.redraw();
    };
    const finish = (keeps: boolean) => (): void => {
      const moved = this.#moved;
      [this.#isDragging, this.#moved] = [false, undefined];
      if (!keeps) Object.assign(work, { box, ruler, from: start });
      else if (moved && (moved.x !== point?.x || moved.y !== point.y)) void work.correct(moved);
      else if (work.ruler !== ruler) work.fit();
      this.#context.redraw();
    };
    this.#isDragging = true;
    move(from);
    return { move, end: finish(true), cancel: finish(false) };
  }
}
