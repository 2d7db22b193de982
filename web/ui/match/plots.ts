// The recorded path and the fitted one, drawn together. Lengths are pixels, with y down.
import { html, svg } from 'lit-html';
import type { Point } from '../../engine/types.ts';
import type { PathPoint } from '../../match/types.ts';

/** More rows than this are thinned out. */
const mostDrawn = 4000;
/** Up to this many rows, each has a dot. */
const mostDotted = 200;

export interface PlotOptions {
  label: string;
  /** Where a place at a frame goes. */
  project: (place: Point, frame: number) => Point;
  /** Whether a pixel across is as long as a pixel down. */
  isToScale?: boolean;
  /** The rows to mark. */
  marked?: PathPoint[];
  look?: string;
}

/** It breaks off where there is no point. */
export function lineThrough(points: (Point | undefined)[]): string {
  return points
    .map((point, at) => (point ? `${points[at - 1] ? 'L' : 'M'}${point.x.toFixed(2)} ${point.y.toFixed(2)}` : ''))
    .join('');
}

export function plot(all: PathPoint[], { label, project, isToScale, marked, look = '' }: PlotOptions): unknown {
  const stride = Math.ceil(all.length / mostDrawn);
  const rows = all.filter((_, at) => at % stride === 0);
  const recorded = rows.map((row) => project(row, row.frame));
  const fitted = rows.map(({ fitted: place, frame }) => place && project(place, frame));
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const values = [...recorded, ...fitted].flatMap((point) => point?.[axis] ?? []);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const margin = Math.max((most - least) * (marked && axis === 'x' ? 0 : 0.06), 1);
    return [least - margin, most - least + 2 * margin];
  });
  const dots = recorded.map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`).join('');
  const span = marked && [marked[0], marked[marked.length - 1]].map((row) => project(row, row.frame).x);
  return html`<svg
    class="plot ${look}"
    role="img"
    aria-label=${label}
    viewBox="${left} ${top} ${width} ${height}"
    preserveAspectRatio=${isToScale ? 'xMidYMid' : 'none'}
  >
    ${span && svg`<rect class="marked" x=${Math.min(...span)} y=${top} width=${Math.abs(span[1] - span[0])} height=${height} />`}
    ${rows.length > mostDotted ? svg`<path class="recorded" d=${lineThrough(recorded)} />` : svg`<path class="recorded dots" d=${dots} />`}
    <path class="fitted" d=${lineThrough(fitted)} />
  </svg>`;
}
