import { learnHelp } from '../../engine/help.ts';
import type { SettingInfo } from '../../engine/types.ts';
import { said } from '../../text/text.ts';

let otherNames: Partial<Record<string, string>> = {};

/** Few embeds are ever searched, so these load on use. If that fails, a search still finds what the panel shows. */
export async function learnOtherNames(): Promise<void> {
  await learnHelp().catch(() => undefined);
  ({ otherNames } = await import('./other-names.ts').catch(() => ({ otherNames })));
}

/** Whether every word of `query` is in what is known of a setting. */
export function matches({ key, label, help, group }: SettingInfo, query: string): boolean {
  const shown = [label, help, group].map(said).join(' ');
  const known = `${key} ${label} ${help} ${group} ${shown} ${otherNames[key] ?? ''}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/[\s-]+/)
    .every((word) => known.includes(word));
}
