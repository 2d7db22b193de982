// What the attributes say of the game, and the one link that comes of it. Nothing here changes anything.
import { inEdition, inLatestEdition } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import type { Params } from '../engine/types.ts';
import { type FullTuning, type Link, defaultConfig, linkVersion } from '../link/link.ts';
import { levelInVersion } from '../link/levels.ts';
import type { OpenedLink } from '../link/reader.ts';

export interface GivenLink extends OpenedLink {
  text: string;
}

/** The last good value of each attribute. A wrong one never gets here. */
export interface Declared {
  params?: Partial<Params>;
  /** From `src`, `level` or the content. */
  level?: string;
  preset?: string;
  replay?: GivenLink;
  config?: GivenLink;
}

export type Part = keyof Declared;

/** Where they do not fit together, as a large box in a small room, the earlier gives way. */
export const parts: readonly Part[] = ['params', 'level', 'preset', 'replay', 'config'];

export function isLink(part: Part): part is 'config' | 'replay' {
  return part === 'config' || part === 'replay';
}

export function differing(a: Declared, b: Declared): Part[] {
  const keyOf = (declared: Declared, part: Part): string | undefined =>
    isLink(part) ? declared[part]?.text : JSON.stringify(declared[part]);
  return parts.filter((part) => keyOf(a, part) !== keyOf(b, part));
}

/** The link's own changes, and then those of `params`, go on top of the preset. */
export function tuningOf(engine: Engine, declared: Declared): FullTuning {
  const linked = inLatestEdition(engine, (declared.config ?? declared.replay)?.config ?? defaultConfig(engine));
  const preset = declared.preset ?? linked.preset;
  const changes = engine.table.difference(linked.params, engine.preset(linked.preset));
  const params = engine.resolve({ preset, params: { ...changes, ...declared.params } });
  return { preset, params, edits: linked.edits, label: linked.label };
}

/**
 * The settings come from `config`, or else from `replay`, and the input from `replay`, or else from `config`.
 * A replay fits only the level and the edition that it was recorded in, so it decides what a level's name means.
 */
export function linkOf(engine: Engine, declared: Declared): Link {
  const linked = (declared.config ?? declared.replay)?.config;
  const played = [declared.replay, declared.config].find((link) => link?.log);
  const tuning = tuningOf(engine, declared);
  const level = declared.level ?? linked?.level ?? engine.levelFor(tuning.preset);
  const config = {
    ...(linked ?? defaultConfig(engine)),
    ...tuning,
    level: levelInVersion(level, played?.version ?? linkVersion),
  };
  return played ? { config: inEdition(config, played.config.params.edition), log: played.log } : { config };
}
