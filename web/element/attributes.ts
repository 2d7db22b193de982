// Reads the element's attributes and content. Each reader throws a message that names its attribute.
import { symbols } from '../../build/wasm/tables.ts';
import { alphabet, escaped } from '../engine/alphabet.ts';
import { messageOf, refuse, show } from '../engine/check.ts';
import { tunable } from '../engine/edition.ts';
import type { Engine } from '../engine/engine.ts';
import { resultRows } from '../engine/results.ts';
import type { Params } from '../engine/types.ts';
import { type Overlay, extraOverlayNames, overlayNames, viewTable } from '../engine/view-settings.ts';
import { checkFileSize, fileText } from '../formats/file-text.ts';
import { oneOf, words } from '../formats/looks.ts';

/** Takes off the indentation that the lines share. */
export function dedent(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  // A first row that starts right after the quote or tag has none to share.
  const indented = lines.slice(
    lines.length > 1 && !/^[ \t]/.test(text) && lines.slice(1).every((line) => /^([ \t]{2}|\s*$)/.test(line)) ? 1 : 0,
  );
  const indent = indented.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return [...lines.slice(0, lines.length - indented.length), ...indented.map((line) => line.slice(indent))].join('\n');
}

/** What is no sign of a level. That includes the tiles that are as likely to be prose or markup. */
const doubtful = new RegExp(`[\\w<>]|[^${escaped(alphabet)}]`, 'g');

/** The level written inside the tag, if any. Text that is not mostly tiles is fallback content. */
export function inlineLevel(host: HTMLElement): string | undefined {
  const holder = host.querySelector('script[type="text/plain"], template, pre');
  if (holder) return dedent((holder instanceof HTMLTemplateElement ? holder.content : holder).textContent);
  const text = Array.from(host.childNodes, (node) => (node instanceof Text ? node.data : '')).join('');
  const grid = text.replace(/^[ \t]*\w+[:：].*/gm, '').replace(/\s/g, '');
  const isMostlyTiles = grid.replace(doubtful, '').length > Math.max(grid.length / 2, 1);
  return isMostlyTiles && (grid.includes(symbols.solid) || grid.includes(symbols.spawn)) ? dedent(text) : undefined;
}

export async function fetchLevel(engine: Engine, src: string, signal: AbortSignal): Promise<string> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    checkFileSize(Number(response.headers.get('content-length')));
    const content = fileText(new Uint8Array(await response.arrayBuffer()));
    if (!/\.(tm[xj]|json|ldtkl?|csv)$/i.test(new URL(src, document.baseURI).pathname))
      return (engine.readLevel(content), content);
    return (await import('../formats/levels/import.ts')).openLevelFile(engine, content)().text;
  } catch (error) {
    throw new Error(`Could not load the level ${src.slice(0, 200)}: ${messageOf(error)}`, { cause: error });
  }
}

function unknownControl(engine: Engine, name: string): never {
  const meant = [...tunable(engine).rows, ...viewTable.rows, ...resultRows].find(({ label }) =>
    label.toLowerCase().startsWith(name.toLowerCase()),
  );
  const help = meant ? `. The key of ${meant.label} is ${meant.key}` : '';
  throw new Error(`Each of the controls must be the key of a parameter, not ${show(name)}${help}`);
}

/** An attribute that does nothing, and that was probably meant to. */
export function checkStrays(engine: Engine, host: HTMLElement): void {
  for (const name of host.getAttributeNames()) {
    const key = engine.table.find(name)?.key;
    if (key) throw new Error(`${key} is no attribute. Give it as params='{"${key}": …}'`);
    if (['control', 'overlay', 'param', 'pose'].includes(name))
      throw new Error(`There is no attribute ${name}. Did you mean ${name}s?`);
  }
}

export function readControls(engine: Engine, value: string | null): 'all' | string[] {
  const names = words(value);
  if (value === null || names[0] === 'all') return 'all';
  if (names[0] === 'none') return [];
  return [
    ...new Set(
      names.map(
        (name) =>
          (
            tunable(engine).find(name) ??
            viewTable.find(name) ??
            resultRows.find(({ key }) => key.toLowerCase() === name.toLowerCase())
          )?.key ?? unknownControl(engine, name),
      ),
    ),
  ];
}

/** `all` is the four that the module draws. */
export function readOverlays(value: string | null): Set<Overlay> {
  const names = words(value)
    .map((name) => name.toLowerCase())
    .flatMap((name) => (name === 'all' ? overlayNames : name === 'none' ? [] : name));
  return new Set(names.map((name) => oneOf('Each of the overlays', [...overlayNames, ...extraOverlayNames], name)));
}

/** A framework may write out the value of an attribute that is only meant to be there or not. */
export function readSwitch(name: string, value: string | null): boolean {
  if (value === null || value === 'false') return false;
  return ['', 'true', name].includes(value) || refuse(name, 'given with no value', value);
}

/** Whether the theme is dark, or undefined for `auto`. */
export function readTheme(value: string | null): boolean | undefined {
  const theme = value?.trim().toLowerCase() || 'auto';
  if (!['auto', 'light', 'dark'].includes(theme)) refuse('The theme', 'auto, light or dark', value);
  return theme === 'auto' ? undefined : theme === 'dark';
}

export function checkHeight(value: string | null): void {
  if (value && !/^\s*[\d.]+\s*$/.test(value) && !CSS.supports('height', value))
    throw new Error(`The height ${show(value)} is neither a number of pixels nor a CSS length`);
}

export function readParams(engine: Engine, value: string | null): Partial<Params> {
  if (value === '[object Object]')
    throw new Error(
      'params was given an object before the tag was defined, which left only "[object Object]". Import the element first, or pass JSON.stringify(params).',
    );
  let parsed: unknown;
  try {
    parsed = JSON.parse(value?.trim() || '{}');
  } catch {
    refuse('params', 'an object written as JSON', value);
  }
  return engine.table.check(parsed);
}
