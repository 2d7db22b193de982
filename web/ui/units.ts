/** Tiles and seconds, or with a tile size, pixels and frames. */
export interface Units {
  tileSize?: number;
  tickRate: number;
}

/** What a figure in `unit` is multiplied by to be shown, and the unit that it is then in. */
export function conversion(unit: string, { tileSize, tickRate }: Units): { factor: number; unit: string } {
  if (tileSize === undefined) return { factor: 1, unit };
  if (unit === 's') return { factor: tickRate, unit: 'frames' };
  const power = ['tiles', 'tiles/s', 'tiles/s²'].indexOf(unit);
  return power < 0
    ? { factor: 1, unit }
    : { factor: tileSize / tickRate ** power, unit: ['px', 'px/frame', 'px/frame²'][power] };
}

export function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

export function figure(value: number, unit: string, units: Units): string {
  if (!Number.isFinite(value)) return 'never';
  const shown = conversion(unit, units);
  return `${Number((value * shown.factor).toFixed(shown.unit === 'px' || shown.unit === 'frames' ? 1 : 2))} ${shown.unit}`;
}
