// A config file. JSON is YAML too, whose parser says where in the text each value is.
import { type Node, type Pair, type Scalar, type YAMLMap, parseDocument } from 'yaml';
import { readConfig } from '../../link/config-file.ts';
import { viewPrefix, valuesOf } from '../../ui/live/protocol.ts';
import { type Format, lineEndOf, spliced } from './format.ts';

type Member = Pair<Scalar<string>, Node>;
type Members = YAMLMap<Scalar<string>, Node>;

const startOf = (node: Node | null): number => node?.range?.[0] ?? 0;
const endOf = (node: Node | null): number => node?.range?.[1] ?? 0;

/** As in JSON, the last of a name counts. */
function memberOf({ items }: Members, name: string): Member | undefined {
  return items.findLast(({ key }) => key.value.toLowerCase() === name.toLowerCase());
}

function rootOf(text: string): Members {
  // Its length stays the same, and so do the places in it.
  return parseDocument(text.replace(/[\r\t]/g, ' '), { uniqueKeys: false }).contents as Members;
}

/** Sets a member of the object, laid out as the others are. With no value, it takes the member out. */
function withMember(text: string, object: Members, name: string, value: unknown): string {
  const { items } = object;
  const member = memberOf(object, name);
  const gap = items.length > 0 ? text.slice(startOf(object) + 1, startOf(items[0].key)) : '';
  const indent = /[\r\n]([ \t]*)$/.exec(gap)?.[1];
  const spelt = (): string => JSON.stringify(value, null, indent).replaceAll('\n', lineEndOf(text) + (indent ?? ''));
  if (member && value !== undefined) return spliced(text, startOf(member.value), endOf(member.value), spelt());
  if (member) {
    const index = items.indexOf(member);
    return index > 0
      ? spliced(text, endOf(items[index - 1].value), endOf(member.value), '')
      : spliced(text, startOf(member.key), items.length > 1 ? startOf(items[1].key) : endOf(member.value), '');
  }
  if (value === undefined) return text;
  const last = memberOf(object, 'params') ?? items.at(-1);
  const at = last ? endOf(last.value) : startOf(object) + 1;
  return spliced(text, at, at, `${last ? ',' : ''}${gap}"${name}": ${spelt()}`);
}

function withSetting(text: string, group: string, name: string, value: unknown): string {
  const root = rootOf(text);
  const object = memberOf(root, group)?.value as Members | undefined;
  return object ? withMember(text, object, name, value) : withMember(text, root, group, { [name]: value });
}

export const json: Format = {
  read(engine, text) {
    const config = readConfig(engine, text);
    // Phaser takes `edits` only in a file that says what it is.
    const isWhole = 'coyote' in (JSON.parse(text) as object);
    return { config, holds: (key) => key !== 'edits' || isWhole, notes: [] };
  },
  rewrite(engine, source, { after, keys }) {
    const values = valuesOf(engine, after);
    const isBare = Object.keys(JSON.parse(source) as object).some((key) => engine.table.find(key));
    return keys.reduce((text, key) => {
      if (key.startsWith(viewPrefix)) return withSetting(text, 'view', key.slice(viewPrefix.length), values[key]);
      if (engine.table.find(key) && !isBare) return withSetting(text, 'params', key, values[key]);
      return withMember(text, rootOf(text), key, key === 'edits' ? after.edits : values[key]);
    }, source);
  },
};
