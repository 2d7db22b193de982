import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file and folder under `folder`, by its path, with its bytes as Latin-1. */
export function contentsOf(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths.map((path) => [
      path.replaceAll('\\', '/'),
      statSync(join(folder, path)).isDirectory() ? '(folder)' : readFileSync(join(folder, path), 'latin1'),
    ]),
  );
}
