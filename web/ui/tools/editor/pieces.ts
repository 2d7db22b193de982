// What the editor's lists of platforms, foes, zones and rooms have in common.
import { html, nothing, svg } from 'lit-html';
import { refuse } from '../../../engine/check.ts';
import { parseNumber } from '../../../engine/table.ts';
import type { Area, Point } from '../../../engine/types.ts';
import { t } from '../../../text/text.ts';
import { button, field, select } from '../../kit.ts';
import type { Gesture, Spot } from './surface.ts';

/** One of the level's lists, as it is now. */
export interface Pieces<Piece> {
  readonly all: readonly Piece[];
  /** The level's size. */
  readonly bounds: Point;
  /** A place in the list, or -1. */
  readonly selected: number;
  select(index: number): void;
  /** Applies the list that `make` returns. If that throws or is refused, the person is told. */
  set(make: () => Piece[], dragging?: boolean): void;
}

/** What one of the editor's modes does with its list. */
export interface PieceTool {
  /** Undefined if there is nothing to erase there. */
  begin(spot: Spot, erasing: boolean): Gesture | undefined;
  /** `pixel` is the size of one, in tiles. */
  overlay(pixel: number): unknown;
  rows(): unknown;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}

/** In whole tiles, so that a piece keeps any fractions that were typed. */
export function travel(from: Spot, to: Spot): Point {
  return { x: Math.round(to.exact.x - from.exact.x), y: Math.round(to.exact.y - from.exact.y) };
}

/** Whether a press is on an edge's handle, `beyond` it. Inside, the handle leaves room to take hold of the piece. */
export function isOnHandle(beyond: number, size: number, { reach }: Spot): boolean {
  return beyond <= reach && -beyond <= Math.min(reach, size / 4);
}

export function handle({ x, y }: Point, pixel: number): unknown {
  return svg`<circle class="handle" cx=${x} cy=${-y} r=${6 * pixel} />`;
}

export function remove<Piece>(pieces: Pieces<Piece>, index: number): void {
  pieces.set(() => pieces.all.toSpliced(index, 1));
  pieces.select(-1);
}

export function eraser<Piece>(pieces: Pieces<Piece>, index: number): Gesture | undefined {
  return index < 0 ? undefined : { end: () => remove(pieces, index) };
}

export type Change<Piece> = (make: () => Partial<Piece>) => void;

/** A field that changes the selected piece. A phone's keypad for numbers has no minus, so one that `isSigned` is text. */
export function numberField<Piece>(
  change: Change<Piece>,
  label: string,
  value: number,
  patch: (value: number) => Partial<Piece>,
  isSigned = false,
): unknown {
  const shown = Number(value.toPrecision(12));
  const input = field(label, isSigned ? String(shown) : shown, (typed) =>
    change(() => patch(Number.isFinite(parseNumber(typed)) ? parseNumber(typed) : refuse(label, 'a number', typed))),
  );
  return isSigned ? html`<span class="signed">${input}</span>` : input;
}

/** The choice of a piece, and the `fields` of the one that is selected. */
export function pieceRows<Piece>(
  pieces: Pieces<Piece>,
  nameOf: (piece: Piece) => string,
  fields: (piece: Piece, change: Change<Piece>) => unknown,
): unknown {
  const { all, selected } = pieces;
  if (all.length === 0) return nothing;
  const names = all.map((piece, index): [string, string] => [String(index), `${index + 1}. ${nameOf(piece)}`]);
  const change: Change<Piece> = (make) => pieces.set(() => all.with(selected, { ...all[selected], ...make() }));
  return html`<div class="row">
    ${select(t('Selected'), String(selected), [['-1', t('None')], ...names], (index) => pieces.select(Number(index)))}
    ${selected < 0 ? nothing : [button(t('Delete'), () => remove(pieces, selected), { icon: 'bin' }), fields(all[selected], change)]}
  </div>`;
}

export function touches({ x, y, width, height }: Area, cell: Point): boolean {
  return cell.x + 1 > x && cell.x < x + width && cell.y + 1 > y && cell.y < y + height;
}
