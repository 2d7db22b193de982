// The editor's handling of rectangles: the camera's rooms, and the places of zones.
import { html, nothing, svg } from 'lit-html';
import type { Area } from '../../../engine/types.ts';
import { t } from '../../../text/text.ts';
import {
  type Change,
  type PieceTool,
  type Pieces,
  clamp,
  eraser,
  handle,
  isOnHandle,
  numberField,
  pieceRows,
  touches,
  travel,
} from './pieces.ts';
import type { Gesture, Spot } from './surface.ts';

/** A start and a length, along one axis. */
type Span = [number, number];

/** Which end of a span a press is on: -1, 1, or 0 for neither. */
function endAt(place: number, [start, length]: Span, spot: Spot): number {
  return isOnHandle(start - place, length, spot) ? -1 : Number(isOnHandle(place - start - length, length, spot));
}

/** With one `end` moved, or at 0 both. It goes no further out of the level than it was. */
function dragged([start, length]: Span, end: number, by: number, limit: number): Span {
  const [room, slack] = [Math.max(limit - start - length, 0), Math.max(length - 1, 0)];
  const way = clamp(by, end > 0 ? -slack : -start, end < 0 ? slack : room);
  return [end > 0 ? start : start + way, length + end * way];
}

/** The areas that touch a cell, from the top one down. */
function indexesAt(all: readonly Area[], cell: Spot): number[] {
  return all.flatMap((area, index) => (touches(area, cell) ? [index] : [])).reverse();
}

/**
 * A drag moves the selected area, or resizes it by a corner, and anywhere else draws another, so that they can overlap.
 * A tap selects, and each further one goes to the area beneath, and at last to none.
 */
export function dragArea<Piece extends Area>(pieces: Pieces<Piece>, from: Spot, make: (area: Area) => Piece): Gesture {
  const { all, bounds, selected } = pieces;
  const under = indexesAt(all, from);
  const draw = (to: Spot): void => {
    const [xs, ys] = [
      [from.x, to.x].map((x) => clamp(x, 0, bounds.x - 1)),
      [from.y, to.y].map((y) => clamp(y, 0, bounds.y - 1)),
    ];
    const area = {
      x: Math.min(...xs),
      y: Math.min(...ys),
      width: Math.abs(xs[1] - xs[0]) + 1,
      height: Math.abs(ys[1] - ys[0]) + 1,
    };
    pieces.set(() => [...all, make(area)], true);
    pieces.select(all.length);
  };
  const reshaper = (piece: Piece): ((to: Spot) => void) | undefined => {
    const [across, up]: Span[] = [
      [piece.x, piece.width],
      [piece.y, piece.height],
    ];
    const corner = [endAt(from.exact.x, across, from), endAt(from.exact.y, up, from)];
    if (corner.includes(0) && !under.includes(selected)) return undefined;
    const [endX, endY] = corner.includes(0) ? [0, 0] : corner;
    return (to) => {
      const by = travel(from, to);
      const [[x, width], [y, height]] = [dragged(across, endX, by.x, bounds.x), dragged(up, endY, by.y, bounds.y)];
      pieces.set(() => all.with(selected, { ...piece, x, y, width, height }), true);
    };
  };
  const act = (selected < 0 ? undefined : reshaper(all[selected])) ?? draw;
  let hasMoved = false;
  return {
    move(to): void {
      const { x, y } = travel(from, to);
      hasMoved ||= x !== 0 || y !== 0;
      if (hasMoved) act(to);
    },
    end(): void {
      if (!hasMoved) pieces.select(under.at(under.indexOf(selected) + 1) ?? -1);
    },
    cancel: () => pieces.select(selected),
    spans: true,
  };
}

function outlines({ all, selected }: Pieces<Area>, pixel: number): unknown {
  return all.map(({ x, y, width, height }, index) => {
    const corners = [x, x + width].flatMap((atX) => [y, y + height].map((atY) => ({ x: atX, y: atY })));
    return svg`<rect class=${index === selected ? 'cursor' : 'outline'} x=${x} y=${-y - height} width=${width} height=${height} />
      <text class="number" transform="translate(${x} ${-y - height}) scale(${pixel})" x="8" y="15">${index + 1}</text>
      ${index === selected ? corners.map((corner) => handle(corner, pixel)) : nothing}`;
  });
}

export function placeFields(area: Area, change: Change<Area>): unknown {
  const labels = [
    ['x', t('Left|box')],
    ['y', t('Bottom')],
    ['width', t('Width')],
    ['height', t('Height')],
  ] as const;
  return labels.map(([key, label]) => numberField(change, label, area[key], (value) => ({ [key]: value })));
}

export function areaTool<Piece extends Area>(
  pieces: Pieces<Piece>,
  make: (area: Area) => Piece,
  rows: () => unknown,
): PieceTool {
  return {
    begin: (spot, erasing) =>
      erasing ? eraser(pieces, indexesAt(pieces.all, spot).at(0) ?? -1) : dragArea(pieces, spot, make),
    overlay: (pixel) => outlines(pieces, pixel),
    rows: () =>
      html`${rows()}
        <p class="help">${t('Drag to draw one. Tap one to select it, and then drag it or a corner.')}</p>`,
  };
}

export function roomTool(pieces: Pieces<Area>): PieceTool {
  return areaTool(
    pieces,
    (area) => area,
    () => pieceRows(pieces, () => t('Room'), placeFields),
  );
}
