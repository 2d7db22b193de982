// What a fit has established, and what its recording never showed.
import type { JumpMeasures, Params } from '../engine/types.ts';
import type { Finding } from './types.ts';

/** Counts of jumps, and then of frames, in which the controller did a thing and the recording agreed. */
export type Seen = Record<
  'jumps' | 'held' | 'cutShort' | 'tapped' | 'atTopSpeed' | 'speedingUp' | 'braking' | 'steeringAloft',
  number
>;

export const findingWords = {
  height: ['Jump height', 'No jump is held to its top here. Record one.'],
  timeToApex: ['Time to apex', 'No jump is held to its top here. Record one.'],
  minHeight: ['Tapped height', 'No short jump here. Record one, with the quickest tap that you can.'],
  fastestFall: ['Fastest fall', 'No fall here stops speeding up. If the game has a limit, record a long fall.'],
  topSpeed: ['Top speed', 'No run stays at its top speed here. Record a long one on flat ground.'],
  timeToTopSpeed: ['Time to top speed', 'No whole start here. Record a run from rest on flat ground.'],
  timeToStop: ['Time to stop', 'No stop here. Record letting go at top speed on flat ground.'],
  airSteering: ['Air steering', 'No steering in the air here. Record a jump from rest, and steer after take-off.'],
} as const;
export const forButtons = 'The presses were inferred. A recording with its buttons would measure this.';
export const forQuickerTap = 'It is worked out from longer presses. A tap of one frame would measure it.';

export function findingsOf(
  params: Params,
  measures: JumpMeasures,
  seen: Seen,
  { hasJump, hasSteering, fitted }: { hasJump: boolean; hasSteering: boolean; fitted: (keyof Params)[] },
): Finding[] {
  const finding = (
    key: Finding['key'],
    unit: Finding['unit'],
    value: number,
    { count, isSure, doubt }: { count: number; isSure: boolean; doubt?: string | false },
  ): Finding => {
    const [label, advice] = findingWords[key];
    if (count === 0 || !Number.isFinite(value)) return { key, label, unit, status: 'not-shown', seen: 0, advice };
    const shown = { key, label, unit, value, seen: count };
    return isSure ? { ...shown, status: 'measured' } : { ...shown, status: 'estimated', advice: doubt || advice };
  };
  const held = { count: seen.held || seen.jumps, isSure: seen.held > 0 };
  const isTopSure = seen.atTopSpeed >= params.tickRate / 4;
  // Inferred presses can suit any value, so they show only one that the fit had to change.
  const steered = (count: number, key: keyof Params): Parameters<typeof finding>[3] => ({
    count: hasSteering || fitted.includes(key) ? count : 0,
    isSure: hasSteering && isTopSure,
    doubt: hasSteering ? findingWords.topSpeed[1] : forButtons,
  });
  return [
    finding('height', 'tiles', measures.height, held),
    finding('timeToApex', 's', measures.timeToApex, held),
    finding('minHeight', 'tiles', measures.minHeight, {
      count: seen.cutShort,
      isSure: seen.tapped > 0,
      doubt: hasJump ? forQuickerTap : forButtons,
    }),
    finding('fastestFall', 'tiles/s', -params.fallClamp, {
      count: fitted.includes('fallClamp') ? seen.jumps : 0,
      isSure: true,
    }),
    finding('topSpeed', 'tiles/s', measures.topSpeed, { count: seen.atTopSpeed || seen.speedingUp, isSure: isTopSure }),
    finding('timeToTopSpeed', 's', measures.timeToTopSpeed, steered(seen.speedingUp, 'acceleration')),
    finding('timeToStop', 's', measures.timeToStop, steered(seen.braking, 'deAcceleration')),
    finding('airSteering', '×', params.airAcceleration, steered(seen.steeringAloft, 'airAcceleration')),
  ];
}
