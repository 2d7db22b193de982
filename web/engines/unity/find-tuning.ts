// Finds the values in a CoyoteTuning's .asset, as Coyote wrote it or as Unity saved it again.
// It finds the lines of each field itself, since a paste need not be YAML as a whole.
import { parseAllDocuments } from 'yaml';
import { show } from '../../engine/check.ts';
import type { StoredTuning } from '../stored-tuning.ts';
import { classTileSize, playgroundField } from './tuning.ts';

interface Entry {
  name: string;
  indent: number;
  /** What follows the colon, then each line that carries it on. */
  lines: string[];
}

const unitysOwn =
  /^(m_(ObjectHideFlags|Corresponding|Prefab|GameObject|Enabled|Editor|Script|Name)|serializedVersion)/i;

const closers: Partial<Record<string, string>> = { '{': '}', '[': ']', "'": "'", '"': '"' };

/** Whether more deeply indented lines belong to it, even those that look like fields: a paste's indents can be uneven. */
function isOpen({ lines: [first] }: Entry): boolean {
  const closer = closers[first.charAt(0)];
  return closer ? first.length === 1 || !first.endsWith(closer) : /^([|>#]|$)/.test(first);
}

function entriesOf(source: string): Entry[] {
  const entries: Entry[] = [];
  for (const [index, line] of source.split(/\r\n?|\n/).entries()) {
    const [text, indent, last] = [line.trim(), line.search(/\S/), entries.at(-1)];
    const key = /^([\p{L}_<][\p{L}\p{N}_>]*)\s*:/u.exec(text);
    const isInside = last && (indent > last.indent || (indent === last.indent && /^-( |$)/.test(text)));
    if (isInside && isOpen(last)) last.lines.push(text);
    else if (/^($|#|%(YAML|TAG)|---|MonoBehaviour\s*:$)/i.test(text)) continue;
    else if (key) entries.push({ name: key[1], indent, lines: [text.slice(key[0].length).trim()] });
    else if (isInside) last.lines.push(text);
    else throw new Error(`Line ${index + 1}, ${show(text)}, is not like name: value`);
  }
  return entries;
}

/** Unity chooses its own quotes, and wraps a long text. What is no YAML text is given as it is, to be refused by its name. */
function valueOf({ lines }: Entry): string {
  const [document] = parseAllDocuments(`value: ${lines.join('\n  ')}`, { schema: 'failsafe' });
  const value = document.errors.length === 0 && document.get('value');
  return typeof value === 'string' ? value : lines.join(' ').trim();
}

export function findTuning(source: string): StoredTuning {
  const entries = entriesOf(source).filter(({ name }) => !unitysOwn.test(name));
  const values = entries.map((entry): [string, string] => [entry.name, valueOf(entry)]);
  return { values, playgroundField, spell: (name) => name, classTileSize, omitsDefaults: false };
}
