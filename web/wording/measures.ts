import type { Engine } from '../engine/engine.ts';
import type { JumpMeasures, Params } from '../engine/types.ts';
import { type UnitChoice, figure } from './units.ts';

export const measureRows: readonly { key: keyof JumpMeasures; label: string; unit: string }[] = [
  { key: 'height', label: 'Height', unit: 'tiles' },
  { key: 'minHeight', label: 'Tapped height', unit: 'tiles' },
  { key: 'timeToApex', label: 'Time to apex', unit: 's' },
  { key: 'airTime', label: 'Air time', unit: 's' },
  { key: 'distance', label: 'Distance', unit: 'tiles' },
  { key: 'widestGap', label: 'Widest gap', unit: 'tiles' },
  { key: 'timeToTopSpeed', label: 'To top speed', unit: 's' },
  { key: 'stoppingDistance', label: 'To stop', unit: 'tiles' },
];

const measured = new WeakMap<Params, JumpMeasures>();

export function measuresOf(engine: Engine, params: Params): JumpMeasures {
  const measures = measured.get(params) ?? engine.measureJump({ params });
  measured.set(params, measures);
  return measures;
}

const mainKeys: readonly string[] = ['height', 'minHeight', 'timeToApex', 'airTime', 'distance'];

/** Two tunings at different tick rates have frames of different lengths, so their times are given in seconds. */
export function measureText(
  engine: Engine,
  params: Params,
  { key, unit }: (typeof measureRows)[number],
  { tileSize, perSecond }: UnitChoice,
  beside: Params = params,
): string {
  const isMixed = unit === 's' && beside.tickRate !== params.tickRate;
  return figure(measuresOf(engine, params)[key], unit, {
    tileSize: isMixed ? undefined : tileSize,
    perSecond,
    tickRate: params.tickRate,
  });
}

/** The few that say most about a jump, each as a label and its figure. */
export function mainFigures(engine: Engine, params: Params, units: UnitChoice, beside?: Params): [string, string][] {
  return measureRows
    .filter(({ key }) => mainKeys.includes(key))
    .map((row) => [row.label, measureText(engine, params, row, units, beside)]);
}
