// The built-in levels as earlier versions of links knew them. levels/vN holds those that changed after version N.
import { levelText, levels } from '../engine/level/built-in.ts';

const files = import.meta.glob<string>('../../levels/v*/*.txt', { query: '?raw', import: 'default', eager: true });

/** Oldest first. */
const retired = Object.entries(files)
  .map(([path, text]) => {
    const [folder, file] = path.split('/').slice(-2);
    return { version: Number(folder.slice(1)), name: file.replace('.txt', ''), text };
  })
  .sort((a, b) => a.version - b.version);

/** What `level` means in a link of `version`: the old text if it names a level that has changed since, or else itself. */
export function levelInVersion(level: string, version: number): string {
  return retired.find((old) => old.name === level && old.version >= version)?.text ?? level;
}

/** The name of the level that `level` is an earlier text of, or else itself. */
export function successorOf(level: string): string {
  return retired.find((old) => old.text === level)?.name ?? level;
}

/** The short `map` for the text of a built-in level, past or present: `.dash` or `.v1.dash`. */
export function shortMapOf(text: string): string | undefined {
  const name = Object.keys(levels).find((name) => levels[name] === text);
  const old = retired.find((old) => old.text === text);
  return name ? `.${name}` : old && `.v${old.version}.${old.name}`;
}

/** The text that a short `map` stands for in a link of `version`. */
export function readShortMap(map: string, version: number): string {
  const own = /^\.v([1-9]\d*)\./.exec(map);
  return levelText(levelInVersion(map.slice(own?.[0].length ?? 1), own ? Number(own[1]) : version));
}
