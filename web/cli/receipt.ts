// A list of what a command wrote in a folder, by which its next run tells its own files from somebody's work.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { fileText } from '../files/text.ts';
import { readIfFile } from './files.ts';
import { type Claim, type Files, writeFiles } from './write.ts';

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** Git changes line endings as it checks files out, which is nobody's work. Latin-1 keeps every other byte as it is. */
export function withLineFeeds(content: string | Uint8Array): Buffer {
  return Buffer.from(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

/** Each line is a digest and a path. A receipt that cannot be read vouches for nothing. */
function readReceipt(path: string): Map<string, string> {
  try {
    const lines = fileText(readIfFile(path) ?? '').matchAll(/^([\da-f]{16}) (.+)$/gm);
    return new Map(Array.from(lines, ([, digest, file]) => [file, digest]));
  } catch {
    return new Map();
  }
}

interface Listing extends Partial<Omit<Claim, 'refusal'>> {
  /** The receipt's. Engines and site generators pass over a name that starts with a dot. */
  name: string;
  /** Whether files that an earlier run wrote, and that this one does not, are deleted. */
  prunes?: boolean;
  /** What to do about files that are in the way. */
  advice(paths: string[]): string;
}

/** Writes `files` with their receipt. `isOwn` and `spare` are for files that it does not list. */
export function writeListed(folder: string, files: Files, listing: Listing): void {
  const { name, prunes, force, spare = [] } = listing;
  const earlier = readReceipt(join(folder, name));
  const listed = new Map(prunes ? [] : earlier);
  for (const [path, content] of Object.entries(files)) listed.set(path, digestOf(content));
  const receipt = Array.from(listed, ([path, digest]) => `${digest} ${path}\n`).join('');
  writeFiles(
    folder,
    { ...files, [name]: receipt },
    {
      force,
      spare: prunes ? [...new Set([...earlier.keys(), ...spare])].filter((path) => path !== name) : [],
      isOwn(path, content) {
        const digests = [digestOf(content), digestOf(withLineFeeds(content))];
        const isListed = digests.some((digest) => digest === earlier.get(path) || digest === listed.get(path));
        return path === name || isListed || (!earlier.has(path) && listing.isOwn?.(path, content) === true);
      },
      refusal(paths) {
        const named = paths.slice(0, 3).join(', ') + (paths.length > 3 ? ` and ${paths.length - 3} more` : '');
        return `${folder} has ${named}, which Coyote did not write or which changed since, so nothing was written. ${listing.advice(paths)}`;
      },
    },
  );
}
