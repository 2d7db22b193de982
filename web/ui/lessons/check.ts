// Whether a tuning can finish a built-in level. Every embed downloads this file, so the search is in another.
import { abilities } from '../../../build/wasm/lists.ts';
import type { Engine } from '../../engine/engine.ts';
import { levels } from '../../engine/level/built-in.ts';
import type { Params, Point } from '../../engine/types.ts';

export interface LessonSetup {
  level: string;
  params: Params;
  start?: Point;
}

/** One sentence if this tuning cannot finish this built-in level. Otherwise, or if unsure or cancelled, undefined. */
export async function checkLesson(
  engine: Engine,
  { level, params, start }: LessonSetup,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (signal.aborted || !Object.entries(levels).flat().includes(level)) return undefined;
  const isPreset = (name: string): boolean =>
    Object.keys(engine.table.difference(params, engine.preset(name))).length === 0;
  if (isPreset('default') || isPreset(engine.presetFor(level))) return undefined;
  // A lesson's first control is what it teaches.
  const [taught] = engine.readLevel(level).tune;
  const ability = abilities.find(({ key }) => key === taught);
  if (ability && !params[taught]) return `This lesson asks for ${ability.one}, and this tuning has none.`;
  try {
    const { hasNoRoute } = await import('./route.ts');
    const stuck = await hasNoRoute({ level, params, start }, signal);
    return stuck ? 'No way through this level was found with this tuning.' : undefined;
  } catch {
    // Nobody asked for this check, so a Worker that cannot start is not worth a message.
    return undefined;
  }
}
