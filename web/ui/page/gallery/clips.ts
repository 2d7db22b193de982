// The pictures on the gallery's cards. Each is a run of the real controller.
import { packInputs } from '../../../engine/input.ts';
import { yieldToEvents } from '../../../engine/steps.ts';
import { type Config, setupOf } from '../../../link/link.ts';
import { drawClip } from '../../../picture/clip.ts';
import { addressOf } from '../../../picture/markup.ts';
import { recordingSubject } from '../../../picture/subject.ts';
import type { Context } from '../../context.ts';
import { Solver } from '../../search/solver.ts';

const mostSeconds = 8;
/** In ticks. A card is not worth a long search. */
const budget = 500_000;

export const trialGround = `${'.\n'.repeat(8)}...P\n${'#'.repeat(40)}`;

/** The same presses for every tuning, so that only the feel differs: a run and a held jump, a stop, and a tapped jump back. */
function trialInputs(tickRate: number): Uint32Array {
  return packInputs(
    Array.from({ length: Math.round(3.4 * tickRate) }, (_, tick) => {
      const [at, is] = [
        tick / tickRate,
        (...times: number[]): boolean => times.some((time) => tick === Math.round(time * tickRate)),
      ];
      return { x: at < 1.2 ? 1 : at > 1.9 && at < 2.9 ? -1 : 0, jumpDown: is(0.4, 2.3), jumpUp: is(1.1, 2.36) };
    }),
  );
}

/** The pictures that were drawn when the gallery was last open, by what they show. */
let drawn = new Map<string, string>();

/** The address of a picture of each config in turn: of a way to its goal, or on the trial ground, of the trial. */
export async function* clipsOf(context: Context, configs: Config[], signal: AbortSignal): AsyncGenerator<string> {
  const solver = new Solver(signal);
  const { engine, looks } = context;
  const draw = async (config: Config): Promise<string> => {
    const { tickRate } = config.params;
    const found =
      config.level === trialGround
        ? undefined
        : await solver.ask('route', { ...setupOf(config), budget }, () => undefined);
    const inputs = found?.route.length ? found.route.slice(0, mostSeconds * tickRate) : trialInputs(tickRate);
    const subject = recordingSubject(engine, { config, log: { inputs, changes: [] } }, {});
    return addressOf(drawClip(subject, looks.dark ? 'dark' : 'light', looks.reducedMotion));
  };
  const keys = configs.map((config) => JSON.stringify([config, looks.dark, looks.reducedMotion]));
  drawn = new Map([...drawn].filter(([key]) => keys.includes(key)));
  for (const [index, key] of keys.entries()) {
    if (!drawn.has(key)) await yieldToEvents();
    if (signal.aborted) return;
    const address = drawn.get(key) ?? (await draw(configs[index]));
    drawn.set(key, address);
    yield address;
  }
}
