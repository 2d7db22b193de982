// Which of a level's pick-ups can be reached.
import { record, show, text } from '../check.ts';
import { writeLevel } from '../level/text.ts';
import { coinName, coinsOf, namesOf, repainted, withStops, withoutGoals } from '../level/things.ts';
import { symbols } from '../../../build/wasm/tables.ts';
import type { SolverEngine } from '../modules/solver.ts';
import { withWorld } from '../runs/replay.ts';
import type { Area, LevelParts, Thing } from '../types.ts';
import { bytesOf } from '../world.ts';
import type { SearchOptions } from './search.ts';
import { type Question, type Status, type Verdict, decide } from './verdict.ts';

export interface EachOptions extends SearchOptions {
  /** The name of the things to reach. Unsure ones of that name are taken to be pick-ups, and coin tiles are `coin`. */
  name: string;
}

export interface EachVerdict {
  /** `solved` if all are reached, `no-route-found` if one cannot be, and otherwise why that is not known. */
  status: Status;
  /** In the level's order. */
  things: (Area & { status: Status; route: Uint32Array })[];
  questions: Question[];
  ticksUsed: number;
}

/** The level with no goal, and with the things of that name as its only pick-ups. */
function seeking(level: LevelParts, name: string): LevelParts {
  const isNamed = (thing: Thing): boolean => thing.name.toLowerCase() === name.toLowerCase() && !thing.vague;
  const stated = withStops(level.unsure.filter(isNamed)).map(({ thing }) => thing);
  const named = [...level.pickups.filter(isNamed), ...stated];
  const pickups = name.toLowerCase() === coinName ? [...named, ...coinsOf(level.rows, named)] : named;
  if (pickups.length === 0) {
    const names = namesOf([...coinsOf(level.rows), ...level.pickups, ...level.unsure])
      .slice(0, 12)
      .map(show);
    throw new Error(
      `The level has nothing called ${show(name)}${names.length > 0 ? `. It has ${names.join(', ')}` : ''}`,
    );
  }
  const rows = repainted(level.rows, stated, (tile, { overlay }) =>
    overlay || tile === symbols.spawn ? tile : symbols.empty,
  );
  // What was only guessed to be the goal is still something unknown.
  return { ...level, rows: withoutGoals(rows), pickups, unsure: level.unsure.filter((thing) => !isNamed(thing)) };
}

/** Each search is for any that is left, so the one search that fails answers for all the rest. */
export async function reachEach(engine: SolverEngine, options: EachOptions): Promise<EachVerdict> {
  const name = text('The name', record('The options', options).name);
  const level = seeking(
    withWorld(engine, options, (world) => world.level),
    name,
  );
  const verdicts = new Map<Thing, Verdict>();
  let [left, ticksUsed, questions] = [level.pickups, 0, [] as Question[]];
  const ask = async (pickups: Thing[], budget = options.budget): Promise<Verdict> => {
    const verdict = await decide(engine, { ...options, known: [], budget }, { ...level, pickups });
    ticksUsed += verdict.ticksUsed;
    return verdict;
  };
  while (left.length > 0) {
    const verdict = await ask(left);
    if (verdict.status === 'solved') {
      const met = withWorld(engine, { ...options, level: writeLevel({ ...level, pickups: left }) }, ({ handle }) =>
        Array.from(engine.module.pickupsOn(handle, bytesOf(verdict.route))),
      );
      for (const index of met) verdicts.set(left[index], verdict);
    } else {
      questions = verdict.questions ?? [];
      for (const thing of left) {
        // One that is walled off is a no, whatever the others are, and that takes no search.
        const alone = verdict.status === 'no-route-found' ? verdict : await ask([thing], 1);
        verdicts.set(thing, alone.status === 'no-route-found' ? alone : verdict);
      }
    }
    left = left.filter((thing) => !verdicts.has(thing));
  }
  const things = level.pickups.map((thing) => {
    const { x, y, width, height } = thing;
    const { status, route } = verdicts.get(thing) as Verdict;
    return { x, y, width, height, status, route };
  });
  const worst = (['no-route-found', 'out-of-budget', 'depends'] as const).find((each) =>
    things.some(({ status }) => status === each),
  );
  return { status: worst ?? 'solved', things, questions, ticksUsed };
}
