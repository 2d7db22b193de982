import { motorNames } from '../../build/wasm/motor.ts';
import type { ParamKey } from '../engine/types.ts';

/** These names are in stored files. In the core, the last three are the names of those lengths on its grid. */
export const portNames: Record<ParamKey, string> = {
  ...motorNames,
  extentsX: 'halfWidth',
  extentsY: 'halfHeight',
  detectionRayLength: 'wallReach',
};
