// Lists the files of a drop or a pick that could be levels or their neighbours. It reads none of them.
import { isWorthReading } from '../../../levels/read/file-set.ts';
import { normalPath } from '../../../levels/read/paths.ts';
import type { Given } from '../picking.ts';

/** By path. A browser makes a dropped folder's files one at a time, which is slow, so that waits too. */
export type Listing = Map<string, () => Promise<File>>;

const maxEntries = 100_000;

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return;
    yield* some;
  }
}

export async function listingOf(given: Given[]): Promise<Listing> {
  const listing: Listing = new Map();
  const folders: [path: string, FileSystemDirectoryEntry][] = [];
  let count = 0;
  const note = (path: string, file: () => Promise<File>): void => {
    // The folder that was chosen is wanted, whatever its own name.
    if (isWorthReading(path.slice(path.indexOf('/') + 1))) listing.set(normalPath(path), file);
  };
  for (const each of given) {
    if (each instanceof File) note(each.webkitRelativePath || each.name, () => Promise.resolve(each));
    else folders.push([each.name, each]);
  }
  for (const [path, folder] of folders) {
    for await (const entry of entriesOf(folder)) {
      if (++count > maxEntries) throw new Error('It has too many files: the limit is 100,000. Drop a folder inside it');
      const own = `${path}/${entry.name}`;
      if (entry.isFile) note(own, () => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)));
      else if (isWorthReading(`${entry.name}/level.tmx`)) folders.push([own, entry as FileSystemDirectoryEntry]);
    }
  }
  return listing;
}
