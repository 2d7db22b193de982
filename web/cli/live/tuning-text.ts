// Reads and changes the text of a tuning file, of any kind that Coyote writes.
import { extname } from 'node:path';
import { succeeds } from '../../engine/check.ts';
import type { Engine } from '../../engine/engine.ts';
import { readConfig, writeConfig } from '../../link/config-file.ts';
import { type Values, configWith, differing, valuesOf } from '../../ui/live/protocol.ts';
import { json } from './config-file.ts';
import { godot, unity } from './engine-files.ts';
import type { Format } from './format.ts';
import { cpp, cppStart, csharp } from './source-files.ts';

/** A file's text says what it is. If that is too broken to, its name does, so that the message is of the right kind. */
const kinds: { format: Format; holds: RegExp; extension: RegExp }[] = [
  { format: json, holds: /^\s*\{/, extension: /^\.json$/i },
  { format: godot, holds: /^\s*\[(gd_resource|gd_scene|resource)\b/im, extension: /^\.tres$/i },
  {
    format: unity,
    holds: /^[ \t]*(skidExitSpeed|apexHangGravityFactor|earlyReleaseGravityFactor)[ \t]*:/im,
    extension: /^\.asset$/i,
  },
  { format: cpp, holds: cppStart, extension: /^\.(hpp|h)$/i },
  { format: csharp, holds: /\bfloat _moveClamp\b/, extension: /^\.cs$/i },
];

export function formatOf(text: string, name: string): Format {
  const kind =
    kinds.find(({ holds }) => holds.test(text)) ?? kinds.find(({ extension }) => extension.test(extname(name)));
  if (kind) return kind.format;
  throw new Error(
    "It is no tuning file. Give a config (.json), Godot's .tres, Unity's .asset, or the C++ or C# that Coyote exports",
  );
}

/** `text` with those values changed. It throws unless the result reads back as just that. */
export function rewritten(engine: Engine, format: Format, text: string, changes: Values): string {
  const before = format.read(engine, text);
  const old = valuesOf(engine, before.config);
  const held = Object.keys(old).filter(before.holds);
  for (const key in changes) if (!held.includes(key)) throw new Error(`The file has no place for ${key}`);
  const after = readConfig(engine, writeConfig(configWith(engine, { ...old, ...changes })));
  const wanted = valuesOf(engine, after);
  const missesIn = (result: string): string[] => {
    let misses = held;
    succeeds(() => (misses = differing(valuesOf(engine, format.read(engine, result).config), wanted, held)));
    return misses;
  };
  const keys = differing(old, wanted, held);
  let result = format.rewrite(engine, text, { before, after, keys });
  let misses = missesIn(result);
  // What a file leaves out can depend on what it has, such as its preset. Then that must be written too.
  if (misses.length > 0) {
    result = format.rewrite(engine, text, { before, after, keys: [...new Set([...keys, ...misses])] });
    misses = missesIn(result);
  }
  if (misses.length > 0) throw new Error('It is laid out so that this cannot be changed in place. Export it again');
  return result;
}
