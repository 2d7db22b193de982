// A clip's frame, with what is marked and tracked drawn over it. Lengths are the clip's pixels.
import { nothing, render, svg } from 'lit-html';
import type { Point } from '../../engine/types.ts';
import { type Drag, Drags } from '../../input/drags.ts';
import type { Box, TrackedPoint } from './clip.ts';
import { lineThrough } from './plots.ts';

export interface Marks {
  box?: Box;
  ruler?: [Point, Point];
  points: TrackedPoint[];
  /** The one of `points` that is of this frame. */
  point?: TrackedPoint;
}

/** A drag, by where it has got to. */
export interface Stroke extends Omit<Drag, 'move'> {
  move(to: Point): void;
}

const closeUp = 3;
/** The path is drawn for this many frames on each side of the one that is shown. */
const pathFrames = 600;

export class ClipScreen {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'footage' });
  readonly #inner = this.element.appendChild(document.createElement('div'));
  readonly #canvas = this.#inner.appendChild(document.createElement('canvas'));
  readonly #over = this.#inner.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));

  constructor(begin: (from: Point) => Stroke | undefined, signal: AbortSignal) {
    const beginDrag = (press: PointerEvent): Drag | undefined => {
      const stroke = begin(this.#placeOf(press));
      return stroke && { ...stroke, move: (to) => stroke.move(this.#placeOf(to)) };
    };
    this.element.addEventListener('pointerdown', new Drags({ begin: beginDrag }, signal).press);
    this.#inner.ariaHidden = 'true';
  }

  /** It closes the image. */
  show(image: ImageBitmap, { width, height }: Pick<Box, 'width' | 'height'>): void {
    Object.assign(this.#canvas, { width, height }).getContext('2d')?.drawImage(image, 0, 0, width, height);
    image.close();
    this.#over.setAttribute('viewBox', `0 0 ${width} ${height}`);
    this.element.style.setProperty('--aspect', String(width / height));
  }

  /** With no place, it shows the whole frame. */
  zoom(on: Point | undefined): void {
    const { width, height } = this.#canvas;
    const shift = (share: number): string => `${-100 * Math.min(Math.max(share * closeUp - 0.5, 0), closeUp - 1)}%`;
    this.#inner.style.transform = on
      ? `translate(${shift(on.x / width)}, ${shift(on.y / height)}) scale(${closeUp})`
      : '';
    this.#inner.style.setProperty('--zoom', String(on ? closeUp : 1));
  }

  draw({ box, ruler, points, point }: Marks): void {
    const at = point ? points.findIndex(({ time }) => time === point.time) : 0;
    const onScreen = ({ x, y, camera, isLost }: TrackedPoint): Point | undefined =>
      isLost || !point ? undefined : { x: x + camera.x - point.camera.x, y: y + camera.y - point.camera.y };
    const path = lineThrough(points.slice(Math.max(at - pathFrames, 0), at + pathFrames).map(onScreen));
    // Each mark has a dark edge, to show on any picture.
    const mark = (look: string, d: string): unknown => svg`<path class="edge" d=${d} /><path class=${look} d=${d} />`;
    const end = this.#canvas.height / 80;
    const rule = ([a, b]: [Point, Point]): string =>
      lineThrough([a, b]) +
      [a, b].map(({ x, y }) => (a.y === b.y ? `M${x} ${y - end}v${2 * end}` : `M${x - end} ${y}h${2 * end}`)).join('');
    render(
      [
        mark('trail', path),
        ruler ? mark('ruler', rule(ruler)) : nothing,
        box
          ? mark(point?.isLost ? 'lost' : 'box', `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`)
          : nothing,
      ],
      this.#over,
    );
  }

  #placeOf({ clientX, clientY }: PointerEvent): Point {
    const shown = this.#canvas.getBoundingClientRect();
    const within = (share: number, length: number): number => Math.round(Math.min(Math.max(share, 0), 1) * length);
    return {
      x: within((clientX - shown.left) / shown.width, this.#canvas.width),
      y: within((clientY - shown.top) / shown.height, this.#canvas.height),
    };
  }
}
