import { motorNames } from '../../../build/wasm/motor.ts';
import type { ParamKey } from '../types.ts';

/** These names are in stored files. In the core, the last three are the names of those lengths on its grid. */
export const portNames: Record<ParamKey, string> = {
  ...motorNames,
  extentsX: 'halfWidth',
  extentsY: 'halfHeight',
  detectionRayLength: 'wallReach',
};

/** From a parameter's value to a port's, whose lengths are in its own units, and whose fastest fall is positive. */
export function portScale({ key, unit }: { key: ParamKey; unit: string }, tileSize: number): number {
  return (unit.startsWith('tiles') ? tileSize : 1) * (key === 'fallClamp' ? -1 : 1);
}
