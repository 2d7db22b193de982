// A tuning's values by their keys in `Values`, as people read them.
import type { SettingInfo, Value } from '../../engine/types.ts';
import { viewTable } from '../../engine/tuning/view-settings.ts';
import { locale, said, t } from '../../text/text.ts';
import { describe } from '../../wording/units.ts';
import { presetLabel } from '../../wording/words.ts';
import type { Context } from '../context.ts';
import { viewPrefix } from './protocol.ts';

const mostNamed = 3;

function rowOf({ engine }: Context, key: string): SettingInfo | undefined {
  return key.startsWith(viewPrefix) ? viewTable.find(key.slice(viewPrefix.length)) : engine.table.find(key);
}

export function labelOf(context: Context, key: string): string {
  return said(rowOf(context, key)?.label ?? (key === 'title' ? 'Title' : 'Preset'));
}

export function labelsOf(context: Context, keys: string[]): string {
  const isLong = keys.length > mostNamed + 1;
  const labels = keys.slice(0, isLong ? mostNamed : undefined).map((key) => labelOf(context, key));
  if (isLong) labels.push(t('{count} more values', { count: keys.length - mostNamed }));
  return new Intl.ListFormat(locale()).format(labels);
}

export function valueInWords(context: Context, key: string, value: Value): string {
  const row = rowOf(context, key);
  if (row) return describe(row, value, context.units, true);
  return key === 'preset' ? presetLabel(String(value)) : `“${value}”`;
}
