import { checkLabel } from '../engine/runs/cast.ts';
import { list, messageOf, point, show, text } from '../engine/check.ts';
import { inEdition, tunable } from '../engine/tuning/edition.ts';
import { editTable, editsField } from '../engine/tuning/edits.ts';
import type { Engine } from '../engine/engine.ts';
import { axesMask, packInput, unpackInput } from '../engine/input.ts';
import { isBuiltIn, levelText } from '../engine/level/built-in.ts';
import type { Rehearsal } from '../engine/runs/rehearsal.ts';
import { type Log, checkChanges, endOfInSteps, withWorld } from '../engine/runs/replay.ts';
import { type Steps, atOnce } from '../engine/steps.ts';
import { type Table, parseNumber, parseValue } from '../engine/table.ts';
import type { Change, Value } from '../engine/types.ts';
import { viewTable } from '../engine/tuning/view-settings.ts';
import { maxUnpackedBytes, unpackBlob } from './blob.ts';
import { decodeInputs } from './input-codec.ts';
import {
  type Config,
  type FullTuning,
  type Link,
  defaultConfig,
  endCheck,
  linkVersion,
  maxLinkLength,
  maxTitleLength,
} from './link.ts';
import { levelInVersion, readShortMap } from './levels.ts';

export interface OpenedLink extends Link {
  /** The version that it was read as. `levelInVersion` gives what a level's name means in it. */
  version: number;
  /** One sentence for each part that could not be used. */
  warnings: string[];
}

const maxWarnings = 12;
const changesPerStep = 256;

function unescape(escaped: string): string {
  // A broken escape stays as it is, and a plus stays a plus.
  return new URLSearchParams(`k=${escaped.replaceAll('+', '%2B')}`).get('k') ?? '';
}

/** The parts of a fragment. Each is taken at most once, so what is left at the end is unknown. */
class Parts {
  readonly warnings: string[] = [];
  /** By key in lower case. */
  readonly #parts = new Map<string, { key: string; value: string }>();
  #unpacked = 0;

  constructor(fragment: string) {
    const pieces = fragment.replaceAll('&amp;', '&').split('&');
    // A link at the end of a sentence often takes the punctuation along.
    const isEnd = (piece: string): boolean => /^end=?[\s.,;:!?)\]>"']*$/i.test(piece);
    const promised = pieces.includes('until=end') || (pieces.length === 2 && 'until=end'.startsWith(pieces[1]));
    if (promised && !pieces.some(isEnd)) {
      const last = pieces.pop() ?? '';
      const dropped =
        last.includes('=') && !last.startsWith('until') ? `, so ${show(last.split('=')[0])} is left out` : '';
      this.warnings.push(`This link was cut short${dropped}. Ask for the whole of it.`);
    }
    for (const piece of pieces.filter((piece) => piece && !isEnd(piece))) {
      const [key, ...value] = piece.split('=').map(unescape);
      this.#parts.set(key.toLowerCase(), { key, value: value.join('=') });
    }
    this.#parts.delete('until');
  }

  keys(): string[] {
    return Array.from(this.#parts.values(), ({ key }) => key);
  }

  /** What `read` makes of a part. If it throws, that is a warning. */
  take<Result>(key: string, read: (value: string) => Result, name: string = key): Result | undefined {
    const value = this.#remove(key);
    try {
      return value === undefined ? undefined : read(value);
    } catch (error) {
      this.leaveOut(name, error);
      return undefined;
    }
  }

  /** As `take`, for a part that may be large. */
  *takeInSteps<Result>(key: string, read: (value: string) => Steps<Result>, name: string): Steps<Result | undefined> {
    const value = this.#remove(key);
    try {
      return value === undefined ? undefined : yield* read(value);
    } catch (error) {
      this.leaveOut(name, error);
      return undefined;
    }
  }

  leaveOut(name: string, error: unknown): void {
    this.warnings.push(`The link's ${name} is left out: ${messageOf(error)}.`);
  }

  takeAll<Values extends { [Key in keyof Values]: Value }>(prefix: string, table: Table<Values>, base: Values): Values {
    const read = table.rows.map((row) => [
      row.key,
      this.take(prefix + row.key, (value) => parseValue(row, value)) ?? base[row.key],
    ]);
    return { ...base, ...Object.fromEntries(read) } as Values;
  }

  *unpack(blob: string): Steps<Uint8Array> {
    const bytes = yield* unpackBlob(blob, maxUnpackedBytes - this.#unpacked);
    this.#unpacked += bytes.length;
    yield;
    return bytes;
  }

  *unpackText(blob: string): Steps<string> {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(yield* this.unpack(blob));
    yield;
    return text;
  }

  #remove(key: string): string | undefined {
    const part = this.#parts.get(key.toLowerCase());
    this.#parts.delete(key.toLowerCase());
    return part?.value;
  }
}

function partsOf(urlOrFragment: string): Parts {
  const link = text('The link', urlOrFragment).trim();
  const isBareUrl = !link.includes('#') && /^[a-z]+:\/\//i.test(link);
  const fragment = isBareUrl ? '' : link.slice(link.indexOf('#') + 1);
  if (fragment.length > maxLinkLength) throw new Error('This link is too long: the limit is 1 MB');
  return new Parts(fragment);
}

function readVersion(parts: Parts): number {
  const read = (version: string): number => {
    if (!/^[1-9]\d*$/.test(version)) throw new Error(`${show(version)} is no version`);
    if (Number(version) > linkVersion)
      parts.warnings.push(
        `This link is of version ${version.slice(0, 9)}, from a later Coyote, and may not open as it was made.`,
      );
    return Math.min(Number(version), linkVersion);
  };
  // A link with no version was typed, and means today's levels. But a replay is never typed, and fits only the level
  // that it was recorded on, so it keeps the meaning that it had when there was one version.
  return parts.take('v', read, 'version (v)') ?? (parts.keys().some((key) => /^run$/i.test(key)) ? 1 : linkVersion);
}

function readTuning(engine: Engine, parts: Parts, prefix: string): FullTuning {
  const known = (name: string): string => (engine.preset(name), name);
  const preset = parts.take(`${prefix}preset`, (name) => known(name.trim().toLowerCase())) ?? 'default';
  const label = parts.take(`${prefix}label`, checkLabel);
  const params = parts.takeAll(prefix, tunable(engine), engine.preset(preset));
  return {
    preset,
    params,
    ...(label && { label }),
    ...editsField(engine, parts.takeAll(`${prefix}edit.`, editTable(engine), {})),
  };
}

function* readConfig(engine: Engine, parts: Parts, version: number, rehearsal?: Rehearsal): Steps<Config> {
  const config: Config = { ...defaultConfig(engine), ...readTuning(engine, parts, '') };
  config.title = parts.take('title', (title) => title.slice(0, maxTitleLength)) ?? '';
  config.view = parts.takeAll('view.', viewTable, config.view);
  if (parts.keys().some((key) => /^b\./i.test(key))) config.b = readTuning(engine, parts, 'b.');

  const readable = (level: string): string => ((rehearsal ?? engine).readLevel(level), level);
  const named = parts.take('level', (name) =>
    isBuiltIn(name.toLowerCase()) ? name.toLowerCase() : readable(levelText(name)),
  );
  function* readMap(map: string): Steps<string> {
    const level = readable(map.startsWith('.') ? readShortMap(map, version) : yield* parts.unpackText(map));
    yield;
    return level;
  }
  config.level =
    (yield* parts.takeInSteps('map', readMap, 'level (map)')) ??
    levelInVersion(named ?? engine.levelFor(config.preset), version);
  const start = parts.take('start', (pair) => {
    const [x, y] = pair.split(',').map(parseNumber);
    const place = point('start', { x, y });
    return withWorld(engine, { ...config, start: place }, () => place);
  });
  yield;
  return start ? { ...config, start } : config;
}

/** Whether any bit is set that no field of an input stands for. */
function hasUnknownButtons(inputs: Uint32Array): boolean {
  const buttons = ~axesMask;
  const unknown = buttons & ~packInput(unpackInput(buttons));
  return inputs.some((input) => (input & unknown) !== 0);
}

function* readLog(engine: Engine, parts: Parts, version: number): Steps<Log | undefined> {
  function* readInputs(blob: string): Steps<Uint32Array> {
    return decodeInputs(yield* parts.unpack(blob));
  }
  function* readFrom(blob: string): Steps<number[]> {
    return list('it', JSON.parse(yield* parts.unpackText(blob))) as number[];
  }
  function* readChanges(blob: string): Steps<Change[]> {
    const changes: Change[] = [];
    if (!inputs) return changes;
    const given = list('The changes', JSON.parse(yield* parts.unpackText(blob)));
    for (let at = 0; at < given.length; at += changesPerStep) {
      yield;
      for (const change of checkChanges(engine, given.slice(at, at + changesPerStep), inputs.length)) {
        change.level &&= levelInVersion(change.level, version);
        changes.push(change);
      }
    }
    return changes.sort((a, b) => a.tick - b.tick);
  }
  const inputs = yield* parts.takeInSteps('run', readInputs, 'replay (run)');
  const changes = (yield* parts.takeInSteps('changes', readChanges, 'list of changes')) ?? [];
  const from = yield* parts.takeInSteps('from', readFrom, 'first state (from)');
  return inputs && { inputs, changes, ...(from && { from }) };
}

/** The edition that the link's replay was recorded in. Without the key, each version of links so far has had the edition of its number. */
function readEdition(engine: Engine, parts: Parts, version: number, hasReplay: boolean): number {
  const latest = engine.preset().edition;
  const read = (value: string): number => {
    const edition = parseValue(engine.table.row('edition'), value) as number;
    if (hasReplay) return edition;
    if (edition < Math.min(version, latest)) throw new Error('only a replay is played in an earlier edition');
    return latest;
  };
  return parts.take('edition', read) ?? (hasReplay ? Math.min(version, latest) : latest);
}

/** Plays a link's replay. Returns the link with where that ends, or undefined if it has none that can be played. */
function* checkReplay(
  engine: Engine,
  parts: Parts,
  { config, log }: Link,
  rehearsal?: Rehearsal,
): Steps<Link | undefined> {
  const promised = parts.take('check', (check) => check);
  if (!log) return undefined;
  try {
    yield;
    const end = rehearsal ? (yield* rehearsal.play(config, log)).logEnd : yield* endOfInSteps(engine, config, log);
    if (hasUnknownButtons(log.inputs))
      parts.warnings.push('This replay uses buttons from a later Coyote, and is played without them.');
    else if (promised && end && promised !== endCheck(end))
      parts.warnings.push('This replay ends somewhere else than when it was recorded.');
    return { config, log, end };
  } catch (error) {
    parts.leaveOut('replay', error);
    return undefined;
  }
}

/**
 * Opens a URL or a fragment as far as it can. It throws only if the link is over the size limit.
 * A caller who will show the replay gives a `rehearsal`, which then has its run.
 */
export function* readLinkInSteps(engine: Engine, urlOrFragment: string, rehearsal?: Rehearsal): Steps<OpenedLink> {
  const parts = partsOf(urlOrFragment);
  const { warnings } = parts;
  const version = readVersion(parts);
  const config = yield* readConfig(engine, parts, version, rehearsal);
  const log = yield* readLog(engine, parts, version);
  const recorded = inEdition(config, readEdition(engine, parts, version, !!log));
  const link = (yield* checkReplay(engine, parts, { config: recorded, log }, rehearsal)) ?? { config };
  const unknown = parts.keys();
  for (const key of unknown.slice(0, maxWarnings)) warnings.push(`The link's key ${show(key)} is unknown.`);
  if (unknown.length > maxWarnings) warnings.push(`So are ${unknown.length - maxWarnings} more.`);
  return { ...link, version, warnings };
}

export function readLink(engine: Engine, urlOrFragment: string): OpenedLink {
  return atOnce(readLinkInSteps(engine, urlOrFragment));
}
