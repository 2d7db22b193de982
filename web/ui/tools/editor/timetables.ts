// The editor's handling of what follows a timetable: moving platforms, enemies and hazards.
import { html, nothing, svg } from 'lit-html';
import { refuse } from '../../../engine/check.ts';
import { parseNumber } from '../../../engine/table.ts';
import type { Foe, Platform, Point, Timetable } from '../../../engine/types.ts';
import { pathThrough } from '../../../engine/runs/arcs.ts';
import { t } from '../../../text/text.ts';
import { button, checkbox, field, select } from '../../kit.ts';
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

type Pair = [number, number];

function stopUnder({ stops, size: [width, height] }: Timetable, cell: Point): number {
  return stops.findLastIndex(([x, y]) => touches({ x, y, width, height }, cell));
}

/** Where the handle is that moves the whole path. */
function middleOf({ stops, size }: Timetable): Point | undefined {
  if (stops.length < 2) return undefined;
  return { x: (stops[0][0] + stops[1][0] + size[0]) / 2, y: (stops[0][1] + stops[1][1] + size[1]) / 2 };
}

/** How far a path is from each side of the level. */
function roomAround({ stops, size }: Timetable, bounds: Point): Record<'left' | 'right' | 'below' | 'above', number> {
  const [xs, ys] = [stops.map(([x]) => x), stops.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    right: bounds.x - Math.max(...xs) - size[0],
    below: Math.min(...ys),
    above: bounds.y - Math.max(...ys) - size[1],
  };
}

function moved(piece: Timetable, by: Point, bounds: Point): Pair[] {
  const { left, right, below, above } = roomAround(piece, bounds);
  return piece.stops.map(([x, y]) => [x + clamp(by.x, -left, right), y + clamp(by.y, -below, above)]);
}

/** What a drag from one of its handles does, if it is from one. */
function byHandle(piece: Timetable, from: Spot, bounds: Point): ((by: Point) => Partial<Timetable>) | undefined {
  const [[x, y], [width, height]] = [piece.stops[0], piece.size];
  const { exact, reach } = from;
  if (isOnHandle(exact.x - x - width, width, from) && isOnHandle(exact.y - y - height, height, from)) {
    const { right, above } = roomAround(piece, bounds);
    const grown = (size: number, more: number, room: number): number =>
      clamp(size + more, Math.min(size, 1), size + room);
    return (by) => ({ size: [grown(width, by.x, right), grown(height, by.y, above)] });
  }
  const middle = middleOf(piece);
  if (middle && stopUnder(piece, from) < 0 && Math.hypot(exact.x - middle.x, exact.y - middle.y) <= reach)
    return (by) => ({ stops: moved(piece, by, bounds) });
  return undefined;
}

/** Dragging a stop or a handle moves it. Dragging anywhere else makes one like `fresh`, with that path. */
export function dragTimetable<Piece extends Timetable>(pieces: Pieces<Piece>, from: Spot, fresh: Piece): Gesture {
  const { all, bounds, selected } = pieces;
  const drag = (index: number, change: (to: Spot) => Piece): Gesture => {
    const move = (to: Spot): void => pieces.set(() => all.toSpliced(index, 1, change(to)), true);
    move(from);
    pieces.select(index);
    return { move, spans: true };
  };
  const placed = (piece: Timetable, stop: Pair, to: Point): Pair =>
    moved({ ...piece, stops: [stop] }, { x: to.x - from.x, y: to.y - from.y }, bounds)[0];

  const handled = selected < 0 ? undefined : byHandle(all[selected], from, bounds);
  if (handled) return drag(selected, (to) => ({ ...all[selected], ...handled(travel(from, to)) }));
  const isUnder = (piece: Piece): boolean => stopUnder(piece, from) >= 0;
  const found = selected >= 0 && isUnder(all[selected]) ? selected : all.findLastIndex(isUnder);
  if (found >= 0) {
    const [piece, stop] = [all[found], stopUnder(all[found], from)];
    return drag(found, (to) => ({ ...piece, stops: piece.stops.with(stop, placed(piece, piece.stops[stop], to)) }));
  }
  if (from.x < 0 || from.y < 0 || from.x >= bounds.x || from.y >= bounds.y) return { end: () => pieces.select(-1) };
  const start = placed(fresh, [from.x - Math.floor(fresh.size[0] / 2), from.y], from);
  return drag(all.length, (to) => ({
    ...fresh,
    stops: to.x === from.x && to.y === from.y ? [start] : [start, placed(fresh, start, to)],
  }));
}

function paths({ all, selected }: Pieces<Timetable>, pixel: number): unknown {
  return all.map((piece, index) => {
    const { stops, size, loops } = piece;
    const [width, height] = size;
    const middles = [...stops, ...(loops ? [stops[0]] : [])].flatMap(([x, y]) => [x + width / 2, y + height / 2]);
    const handles = index === selected ? [{ x: stops[0][0] + width, y: stops[0][1] + height }, middleOf(piece)] : [];
    return svg`<path class="outline" d=${pathThrough(middles)} />
      ${stops.map(([x, y]) => svg`<rect class=${index === selected ? 'cursor' : 'outline'} x=${x} y=${-y - height} width=${width} height=${height} />`)}
      ${handles.map((place) => (place ? handle(place, pixel) : nothing))}`;
  });
}

function readPath(typed: string): Pair[] {
  const pairs = typed.split(/to/i).map((pair) => pair.split(',').map(parseNumber));
  if (pairs.some((pair) => pair.length !== 2 || pair.some(Number.isNaN))) refuse('A path', 'like "4,2 to 10,2"', typed);
  return pairs as Pair[];
}

function timing({ size, stops, speed, pause, phase, loops }: Timetable, change: Change<Timetable>): unknown {
  const [lastX, lastY] = stops[stops.length - 1];
  return html`${field(t('Path'), stops.map((stop) => stop.join(',')).join(' to '), (typed) => change(() => ({ stops: readPath(typed) })))}
    <span class="line">
      ${button(t('Add a stop'), () => change(() => ({ stops: [...stops, [lastX, lastY >= 2 ? lastY - 2 : lastY + 2]] })), { icon: 'plus', look: 'bare', word: t('Add') })}
      ${button(t('Remove the last stop'), () => change(() => ({ stops: stops.slice(0, -1) })), { icon: 'minus', look: 'bare', word: t('Remove'), disabled: stops.length < 2 })}
    </span>
    ${numberField(change, t('Width'), size[0], (width): Partial<Timetable> => ({ size: [width, size[1]] }))}
    ${numberField(change, t('Height'), size[1], (height): Partial<Timetable> => ({ size: [size[0], height] }))}
    ${numberField(change, t('Speed'), speed, (value) => ({ speed: value }))}
    ${numberField(change, t('Pause|platform'), pause, (value) => ({ pause: value }))}
    ${numberField(change, t('Phase'), phase, (value) => ({ phase: value }))}
    ${checkbox(t('Loop'), loops, (value) => change(() => ({ loops: value })))}`;
}

function toolFor<Piece extends Timetable>(pieces: Pieces<Piece>, fresh: Piece, rows: () => unknown): PieceTool {
  return {
    begin: (spot, erasing) =>
      erasing
        ? eraser(
            pieces,
            pieces.all.findLastIndex((piece) => stopUnder(piece, spot) >= 0),
          )
        : dragTimetable(pieces, spot, fresh),
    overlay: (pixel) => paths(pieces, pixel),
    rows,
  };
}

const usualTiming = { loops: false, stops: [], pause: 0.25, phase: 0 };

export function platformTool(pieces: Pieces<Platform>): PieceTool {
  const fields = (platform: Platform, change: Change<Platform>): unknown => [
    timing(platform, change),
    checkbox(t('One-way'), platform.oneWay, (oneWay) => change(() => ({ oneWay }))),
  ];
  return toolFor(
    pieces,
    { ...usualTiming, oneWay: false, size: [Math.min(3, pieces.bounds.x), 1], speed: 4 },
    () =>
      html`${pieceRows(pieces, () => t('Platform'), fields)}
        <p class="help">${t('Drag on the level to make a platform and its path. Drag a stop to move it.')}</p>`,
  );
}

/** Enemies and hazards are one list. A new one is of this `kind`. */
export function foeTool(pieces: Pieces<Foe>, kind: Foe['kind']): PieceTool {
  const names = { enemy: t('Enemy'), hazard: t('Hazard') };
  const fields = (foe: Foe, change: Change<Foe>): unknown => [
    select(t('Kind'), foe.kind, Object.entries(names), (other) => change(() => ({ kind: other as Foe['kind'] }))),
    timing(foe, change),
  ];
  return toolFor(
    pieces,
    { ...usualTiming, kind, size: [1, 1], speed: kind === 'enemy' ? 2 : 4 },
    () =>
      html`${pieceRows(pieces, (foe) => names[foe.kind], fields)}
        <p class="help">
          ${t('Tap to place one, or drag its path. Drag a stop to move it. Only an enemy can be stomped.')}
        </p>`,
  );
}
