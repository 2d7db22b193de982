// A person's corrections as a file, which the import dialog saves, and which it and the command read.
import { list, record, show } from '../engine/check.ts';
import { fileText, parseJson } from '../files/text.ts';
import type { Corrections, FileContent, LayerChoice, LayerContent } from './types.ts';

/** The import checks what is in each part. */
export function readCorrections(content: FileContent): Corrections {
  const { remap = {}, accept = [], ...rest } = record('The file', parseJson(fileText(content)));
  for (const stray of Object.keys(rest))
    throw new Error(`The file has ${show(stray)}, and can have only "remap" and "accept"`);
  return { remap: record('Its remap', remap), accept: list('Its accept', accept) } as Corrections;
}

export function writeCorrections({ remap = {}, accept = [] }: Corrections): string {
  return `${JSON.stringify({ remap, accept }, null, 2)}\n`;
}

export function hasCorrections({ remap = {}, accept = [] }: Corrections): boolean {
  return Object.keys(remap).length + accept.length > 0;
}

/** With values named by their labels. Tiled numbers a tile by the order of one map's tilesets, so its number is another tile elsewhere. */
export function forAnyLevel({ remap = {}, accept }: Corrections, contents: LayerContent[]): Corrections {
  const relabel = ([layer, choice]: [string, LayerChoice]): [string, LayerChoice] => {
    if (!choice.values) return [layer, choice];
    const held = contents.find((content) => content.layer === layer)?.values ?? [];
    const values = new Map(Object.entries(choice.values));
    for (const { value, label } of held) {
      const tile = values.get(value);
      if (tile === undefined || held.some((other) => other.label === label && other.value !== value)) continue;
      values.delete(value);
      values.set(label, tile);
    }
    return [layer, { ...choice, values: Object.fromEntries(values) }];
  };
  return { remap: Object.fromEntries(Object.entries(remap).map(relabel)), accept };
}
