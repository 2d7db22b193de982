// Tells which of several files, or of a folder's, are levels. The rest may be their neighbours.
import { fileText } from '../../files/text.ts';
import { levelFormats } from './formats.ts';
import { isNeighbourKind, normalPath, stemOf } from './paths.ts';
import type { FileContent } from '../types.ts';

const levelName = new RegExp(
  `\\.(${['txt', ...levelFormats.flatMap(({ extensions }) => extensions)].join('|')})$`,
  'i',
);

/** Whether a file of a folder is worth reading, as a level or as a neighbour. An engine's caches are not. */
export function isWorthReading(path: string): boolean {
  const normal = normalPath(path);
  if (/(^|\/)(\.\w[^/]*|node_modules|__MACOSX|backups)\//.test(normal) || /(^|\/)\._/.test(normal)) return false;
  return isNeighbourKind(normal) || levelName.test(normal);
}

/** Lower for a likelier level. */
function rankOf(path: string, content: FileContent): number | undefined {
  if (!levelName.test(path)) return undefined;
  if (/\.ldtkl$/i.test(path)) return 2;
  if (/\.(csv|tsv)$/i.test(path)) return 4;
  if (/\.txt$/i.test(path)) return /^(readme|licen[cs]e|credits|cmakelists)/i.test(stemOf(path)) ? undefined : 5;
  // Only these three can hold other things than a level.
  if (!/\.(tscn|json|xml)$/i.test(path)) return 0;
  let text: string;
  try {
    text = fileText(content);
  } catch {
    // It may be the level, and opening it says how to save it. It must not stop the others from opening.
    return 6;
  }
  if (/\.xml$/i.test(path)) return /<map\s/.test(text) ? 1 : undefined;
  if (/\.tscn$/i.test(path)) {
    if (/^(tile_map_data|layer_\d+\/tile_data) = /m.test(text)) return 1;
    return /type="(TileMap|StaticBody2D|PackedScene)/.test(text) ? 3 : undefined;
  }
  return /"(layerInstances|tilelayer|ogmoVersion)"/.test(text) ? 1 : undefined;
}

/** The paths of the levels among `files`, likeliest first. Open one with all of `files` as its neighbours. */
export function levelsAmong(files: ReadonlyMap<string, FileContent>): string[] {
  const ranked = [...files].flatMap(([path, content]) => {
    const rank = rankOf(path, content);
    return rank === undefined ? [] : [{ path, rank }];
  });
  // A project offers its own levels, and text beside a map is seldom a level.
  const hasProject = ranked.some(({ path }) => /\.ldtk$/i.test(path));
  const hasMap = ranked.some(({ rank }) => rank < 3);
  const order = new Intl.Collator('en', { numeric: true });
  return ranked
    .filter(({ rank }) => !(hasProject && rank === 2) && !(hasMap && rank >= 5))
    .sort((a, b) => a.rank - b.rank || order.compare(a.path, b.path))
    .map(({ path }) => path);
}
