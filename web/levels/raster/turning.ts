// What a tile becomes when it is flipped, or when only its collision shapes are known.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Point } from '../../engine/types.ts';
import { Coverage, type Fit, slopeHeights } from './coverage.ts';
import { boundsOf, flipped, polygonsOf } from './geometry.ts';
import type { Shape } from '../source.ts';

/** Stand-ins for spikes and slopes whose direction the file does not give. The ground beside them settles it. */
export const loose = { spikes: '*', slope: '~' } as const;

const spikeDirections = new Map<string, Point>([
  [symbols.spikesUp, { x: 0, y: -1 }],
  [symbols.spikesDown, { x: 0, y: 1 }],
  [symbols.spikesLeft, { x: -1, y: 0 }],
  [symbols.spikesRight, { x: 1, y: 0 }],
]);

export function isHazard(tile: string): boolean {
  return tile === loose.spikes || spikeDirections.has(tile);
}

/** The character of level text to show for a tile that may be loose. */
export function shown(tile: string): string {
  return tile === loose.spikes ? symbols.spikesUp : tile === loose.slope ? symbols.rise : tile;
}

export function spikesToward({ x, y }: Point): string {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? symbols.spikesLeft : symbols.spikesRight;
  return y > 0 ? symbols.spikesDown : symbols.spikesUp;
}

/** The tile that is nearest to a tile's own shapes. */
export function fitShapes(shapes: Shape[], flips: number): Fit {
  const coverage = new Coverage(1, 1);
  const turn = ({ x, y }: Point): Point => {
    const turned = flipped({ x: x - 0.5, y: y - 0.5 }, flips);
    return { x: turned.x + 0.5, y: turned.y + 0.5 };
  };
  const turned = shapes.map((shape) => ({ ...shape, points: shape.points.map(turn) }));
  for (const polygon of turned.flatMap(polygonsOf)) coverage.add(polygon);
  const { left, top, right, bottom } = boundsOf(turned.flatMap(({ points }) => points));
  const spills = Math.min(left, top) < -0.5 || Math.max(right, bottom) > 1.5;
  const fit = coverage.fitAt(0, 0);
  if (shapes.every(({ oneWay }) => oneWay))
    return { tile: symbols.oneWay, rough: spills || top > 0.3 || slopeHeights.has(fit.tile) };
  // However little of its cell a tile blocks, its author meant it to block.
  if (fit.tile === symbols.empty) return { tile: symbols.solid, rough: true };
  return { tile: fit.tile, rough: fit.rough || spills };
}

export function turnTile(tile: string, flips: number): Fit {
  const heights = flips ? slopeHeights.get(tile) : undefined;
  if (heights) {
    const [left, right] = heights.map((height) => 1 - height / 8);
    return fitShapes(
      [
        {
          points: [
            { x: 0, y: left },
            { x: 1, y: right },
            { x: 1, y: 1 },
            { x: 0, y: 1 },
          ],
        },
      ],
      flips,
    );
  }
  const direction = flips && isHazard(tile) ? spikeDirections.get(shown(tile)) : undefined;
  const turned = direction && spikesToward(flipped(direction, flips));
  return { tile: turned && turned !== shown(tile) ? turned : tile, rough: false };
}
