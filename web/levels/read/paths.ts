// Paths as level files write them, on any system.

/** With `/` between folders, and no `.` or needless `..`. */
export function normalPath(path: string): string {
  const parts: string[] = [];
  const plain = path.normalize('NFC').replaceAll('\\', '/');
  for (const part of plain.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return (plain.startsWith('/') ? '/' : '') + parts.join('/');
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** The base name without its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w{1,8}$/, '');
}

/** Where `reference` leads from the file at `from`. */
export function pathFrom(from: string, reference: string): string {
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(reference);
  return normalPath(isAbsolute ? reference : from.slice(0, from.length - baseName(from).length) + reference);
}

/** The kinds of file that a level can refer to. No other is ever asked for. */
export function isNeighbourKind(path: string): boolean {
  return /\.(tsx|tsj|tx|tj|xml|json|ldtkl?|tscn|tres)$|(^|\/)project\.godot$/i.test(path);
}

export const correctionsName = 'corrections.json';

/** A browser numbers a second download, and a person may put the game's name first. */
export function isCorrections(path: string): boolean {
  return /corrections[^/]*\.json$/i.test(path);
}
