import type { ParamKey } from '../../../engine/types.ts';

/** The parameters that the component has a field for, beside the box. A field is the key with a leading underscore. */
export const unityFields: readonly ParamKey[] = [
  'detectorCount',
  'detectionRayLength',
  'rayBuffer',
  'acceleration',
  'moveClamp',
  'deAcceleration',
  'apexBonus',
  'fallClamp',
  'minFallSpeed',
  'maxFallSpeed',
  'jumpHeight',
  'jumpApexThreshold',
  'coyoteTimeThreshold',
  'jumpBuffer',
  'jumpEndEarlyGravityModifier',
  'freeColliderIterations',
];
