// The command's options, and those that several commands read alike.
import { existsSync } from 'node:fs';
import type { Coyote, LinkFields } from '../api/index.ts';
import { messageOf, refuse } from '../engine/check.ts';
import { loadHeadless } from '../engine/modules/headless.ts';
import { checkLog } from '../engine/runs/replay.ts';
import { looksLikeLink } from '../files/text.ts';
import { linkOrText } from '../link/carried.ts';
import { readInput } from './files.ts';

type Texts = 'port' | 'level' | 'layer' | 'corrections' | 'config' | 'budget' | 'minWindow' | 'base';
type PictureTexts = 'theme' | 'frame' | 'title' | 'from' | 'to' | 'labels' | 'tileSize';
type Switches = 'host' | 'allLevels' | 'strict' | 'timing' | 'abilities' | 'json' | 'still' | 'force';

/** As they were typed. main.ts says which command takes which. */
export type Flags = Partial<
  Record<Texts | PictureTexts | 'only' | 'controls' | 'fps' | 'y', string> &
    Record<'map' | 'accept' | 'each', string[]> &
    Record<Switches, boolean>
>;

/** Those that choose within a FILE. */
export const choosingFlags = ['level', 'layer', 'map', 'accept', 'corrections'] as const;

export function wholeNumber(flag: string, typed: string, max: number): number {
  return /^\d+(e\d+)?$/.test(typed) && Number(typed) <= max
    ? Number(typed)
    : refuse(flag, `a whole number up to ${max}`, typed);
}

/** Says which option's file an error is about, as a command can be given several. */
export function readOptionFile<Result>(flag: string, file: string, read: (content: Uint8Array) => Result): Result {
  try {
    return read(readInput(file));
  } catch (cause) {
    throw new Error(`${flag} ${file}: ${messageOf(cause)}`, { cause });
  }
}

/** `--config` is a link, or the name of a file or a preset. */
export function configText({ presets }: Pick<Coyote, 'presets'>, config: string): string {
  if (Object.hasOwn(presets, config) && !existsSync(config)) return JSON.stringify({ preset: config });
  return looksLikeLink(config) ? config : readOptionFile('--config', config, linkOrText);
}

/** A link brings its level, comparison and replay too. A damaged one is refused, as part of it would be something else. */
export async function readFields(coyote: Coyote, config: string | undefined, notes: string[]): Promise<LinkFields> {
  if (config === undefined) return {};
  const source = configText(coyote, config);
  if (!looksLikeLink(source)) {
    const tuning = await coyote.importTuning(source);
    notes.push(...tuning.notes);
    return tuning;
  }
  const { warnings, ...fields } = await coyote.decodeLink(source.trim());
  if (warnings.length > 0) throw new Error(warnings.join(' '));
  return fields;
}

/** `fields` without their replay, and with the tuning and level that it ends with. */
export async function withoutReplay(fields: LinkFields): Promise<LinkFields> {
  if (!fields.changes) return { ...fields, inputs: undefined, from: undefined };
  const [engine, { configOf }, { sharedConfig }] = await Promise.all([
    loadHeadless(),
    import('../api/links.ts'),
    import('../link/end.ts'),
  ]);
  return sharedConfig(engine, { config: configOf(engine, fields), log: checkLog(engine, fields) });
}

/** For a command whose FILE was left out. `last` is the operand that it would follow. */
export function refuseLevelOptions(values: Flags, last: string): void {
  const stray = choosingFlags.find((flag) => values[flag] !== undefined);
  if (stray)
    throw new Error(
      `--${stray} chooses within a FILE, and none is given. ${last} is where to write, and a file or a built-in level's name goes after it`,
    );
}
