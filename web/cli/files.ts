import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkFileSize } from '../formats/file-text.ts';

export function readInput(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${path}`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder, not a file`);
  checkFileSize(stats.size);
  return readFileSync(path);
}

/** Copies the site into `folder`, over an earlier copy if there is one. It overwrites nothing of anybody else's. */
export function copySite(site: string, folder: string): void {
  if (`${resolve(folder)}/`.startsWith(`${resolve(site)}/`)) throw new Error(`${folder} is inside the site itself`);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder`);
  const parts = readdirSync(site);
  const isEarlierCopy = existsSync(join(folder, 'element.js')) && existsSync(join(folder, 'coyote-assets'));
  const clash = parts.find((part) => existsSync(join(folder, part)));
  if (clash && !isEarlierCopy) throw new Error(`${folder} already has its own ${clash}. Give the playground a folder to itself, such as ${join(folder, 'coyote')}`);
  // These have hashed names, so old ones would pile up.
  rmSync(join(folder, 'coyote-assets'), { recursive: true, force: true });
  cpSync(site, folder, { recursive: true });
}
