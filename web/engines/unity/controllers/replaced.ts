const partsPerJoin = 4096;

/** As `String.replace` with a global pattern, which keeps every match until the end: gigabytes, for a large file. */
export function replaced(source: string, pattern: RegExp, replacement: (match: string) => string): string {
  let done = '';
  let parts: string[] = [];
  let from = 0;
  for (const { 0: match, index } of source.matchAll(pattern)) {
    if (parts.push(source.slice(from, index), replacement(match)) >= partsPerJoin) {
      done += parts.join('');
      parts = [];
    }
    from = index + match.length;
  }
  return done + parts.join('') + source.slice(from);
}
