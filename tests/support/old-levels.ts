import { readFileSync } from 'node:fs';

/** A built-in level as an earlier version had it, such as `v2/shafts`. */
export const oldText = (path: string): string =>
  readFileSync(new URL(`../../levels/${path}.txt`, import.meta.url), 'utf8');

/** A long level of tiles and platforms alone, which some presets cannot finish. */
export const oldPlayground = oldText('v2/playground');
