import { refuse } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { parseNumber } from '../engine/table.ts';
import type { SettingInfo, Value } from '../engine/types.ts';
import { said, t } from '../text/text.ts';

/** Tiles and seconds, or with a tile size, pixels and frames. */
export interface UnitChoice {
  tileSize?: number;
  /** With a tile size, pixels and seconds. */
  perSecond?: boolean;
}

export interface Units extends UnitChoice {
  tickRate: number;
}

/** Storage and the `units` attribute have these names. */
export const unitNames = ['tiles', 'pixels', 'pixels-seconds'] as const;
export type UnitName = (typeof unitNames)[number];

export function unitsNamed(name: UnitName, tileSize: number, tickRate: number): Units {
  return name === 'tiles' ? { tickRate } : { tileSize, perSecond: name === 'pixels-seconds', tickRate };
}

export function unitNameOf({ tileSize, perSecond }: UnitChoice): UnitName {
  return !tileSize ? 'tiles' : perSecond ? 'pixels-seconds' : 'pixels';
}

export const maxTileSize = 4096;
/** To a tile, until a person, a file or a game's preset says otherwise. */
export const usualPixels = 16;

export function readTileSize(typed: string): number {
  const pixels = parseNumber(typed);
  return pixels > 0 && pixels <= maxTileSize
    ? pixels
    : refuse('The tile size', `a number above 0, up to ${maxTileSize}`, typed);
}

/** What a figure in `unit` is multiplied by to be shown, and the unit that it is then in. */
export function conversion(unit: string, { tileSize, perSecond, tickRate }: Units): { factor: number; unit: string } {
  if (tileSize === undefined) return { factor: 1, unit };
  if (unit === 's' && !perSecond) return { factor: tickRate, unit: 'frames' };
  const power = ['tiles', 'tiles/s', 'tiles/s²'].indexOf(unit);
  if (power < 0) return { factor: 1, unit };
  return perSecond
    ? { factor: tileSize, unit: ['px', 'px/s', 'px/s²'][power] }
    : { factor: tileSize / tickRate ** power, unit: ['px', 'px/frame', 'px/frame²'][power] };
}

export function unitsInWords({ tileSize, perSecond, tickRate }: Units): string {
  if (tileSize && perSecond) return t('pixels and seconds, at {tileSize} px a tile', { tileSize });
  return tileSize
    ? t('pixels and frames, at {tileSize} px a tile and {tickRate} frames a second', { tileSize, tickRate })
    : t('tiles and seconds');
}

export function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

export function figure(value: number, unit: string, units: Units): string {
  if (!Number.isFinite(value)) return t('never');
  const shown = conversion(unit, units);
  return `${Number((value * shown.factor).toFixed(/^(px|frames|px\/s²?)$/.test(shown.unit) ? 1 : 2))} ${said(shown.unit)}`;
}

/** A setting's number as the person sees it: to six digits, or as many as fit a field once converted. */
export function shownNumber({ unit }: SettingInfo, value: number, units: Units): number {
  const { factor } = conversion(unit, units);
  return rounded(value * factor, factor === 1 ? 6 : Math.abs(value * factor) < 1 ? 4 : 5);
}

/** A setting's value in a sentence or a list. It names its unit only if that is not the usual one, or if asked to. */
export function describe(row: SettingInfo, value: Value, units: Units, withUnit = false): string {
  if (typeof value !== 'number') return typeof value === 'boolean' ? t(value ? 'on' : 'off') : said(value);
  const { unit } = conversion(row.unit, units);
  return `${shownNumber(row, value, units)} ${withUnit || unit !== row.unit ? said(unit) : ''}`.trim();
}

/** The core's messages name a parameter by its key, and the panel by its label. */
export function withLabels({ table }: Engine, message: string): string {
  return said(message).replace(/\b[a-z]+[A-Z]\w*/g, (key) => said(table.find(key)?.label ?? key));
}
