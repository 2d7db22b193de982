// What the oldest browsers lack, by MDN's compatibility data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** From package.json, such as `{ safari: '16.4' }`. */
export const oldest: Record<string, string> = Object.fromEntries(
  JSON.parse(readFileSync('package.json', 'utf8')).browserslist.map((query: string) => query.split(' >= ')),
);

/** A feature's path in the data, such as `['api', 'URL', 'canParse_static']`. */
export type Path = string[];

export const featureAt = (path: Path) =>
  path.reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data)?.__compat;

const order = new Intl.Collator('en', { numeric: true });
const isBy = (release: unknown, version: string) =>
  typeof release === 'string' && release !== 'preview' && order.compare(release.replace('≤', ''), version) <= 0;

/** Whether an oldest browser lacks the feature, or has it only under another name or behind a flag. */
export function isLacking(path: Path) {
  const support = featureAt(path)?.support;
  return (
    !!support &&
    Object.entries(oldest).some(
      ([browser, version]) =>
        ![support[browser === 'ios_saf' ? 'safari_ios' : browser]]
          .flat()
          .some(
            ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
              isBy(added, version) && !isBy(removed, version) && !flags && !prefix && !alias,
          ),
    )
  );
}

export const lackingAmong = (paths: Path[]) => [...new Set(paths.filter(isLacking).map((path) => path.join('.')))];
