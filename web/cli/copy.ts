// Copies the site, without the manual, into a folder, over an earlier copy if there is one.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileText } from '../files/text.ts';
import { readPublishedAddress, withCardAt } from '../embedding/open-graph.ts';
import type { Flags } from './options.ts';
import { digestOf, withLineFeeds, writeListed } from './receipt.ts';
import unlisted from './unlisted-copy.txt?raw';
import { type Files, isWithin, realPath } from './write.ts';

const assets = 'coyote-assets';

function filesAt(site: string, path: string): [string, Buffer][] {
  if (!statSync(join(site, path)).isDirectory()) return [[path, readFileSync(join(site, path))]];
  return readdirSync(join(site, path)).flatMap((name) => filesAt(site, posix.join(path, name)));
}

/** What differs from one build or copy to the next: the hashes in names, and where the card and the site are published. */
const variable =
  /-[\w-]{8}(?=\.(js|css|wasm)\b)|(?<=property="og:image" content=")[^"]*|(?<=web page\.`;function o\(\)).*?(?=var s=)/g;

/** The release before receipts left none, so unlisted-copy.txt has one of these for each file that it copied. */
function fingerprintOf(content: Buffer): string {
  return digestOf(withLineFeeds(content).toString('latin1').replace(variable, ''));
}

function assetsIn(folder: string): string[] {
  try {
    return readdirSync(join(folder, assets)).map((name) => `${assets}/${name}`);
  } catch {
    return [];
  }
}

export function copySite(site: string, folder: string, { base, force }: Flags): void {
  const address = base === undefined ? undefined : readPublishedAddress(base);
  if (isWithin(realPath(site), realPath(folder))) throw new Error(`${folder} is inside the site itself`);
  const parts = readdirSync(site).filter((part) => part !== 'docs');
  const files: Files = Object.fromEntries(parts.flatMap((part) => filesAt(site, part)));
  const page = fileText(files['index.html']).replace(/ manual="[^"]*"/, '');
  files['index.html'] = address ? withCardAt(page, address) : page;
  const found = assetsIn(folder);
  writeListed(folder, files, {
    name: '.coyote-copy',
    force,
    // Assets have hashed names, so old ones would pile up.
    prunes: true,
    spare: found.filter((path) => /-[\w-]{8}\.\w+$/.test(path)),
    isOwn: (_, content) => unlisted.includes(fingerprintOf(content)),
    advice: () =>
      found.length > 0
        ? 'Move your changes elsewhere, or overwrite them with --force'
        : `Give the playground a folder to itself, such as ${join(folder, 'coyote')}`,
  });
}
