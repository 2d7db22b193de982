// Reads the element's attributes and content. Each reader throws a message that names its attribute.
import { symbols } from '../../build/wasm/tables.ts';
import { alphabet, escaped } from '../engine/level/alphabet.ts';
import { refuse, show } from '../engine/check.ts';
import { tunable, withoutEdition } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import type { Rehearsal } from '../engine/runs/rehearsal.ts';
import { resultRows } from '../engine/tuning/results.ts';
import type { Steps } from '../engine/steps.ts';
import type { Params } from '../engine/types.ts';
import {
  type Overlay,
  characterOverlays,
  extraOverlayNames,
  overlayNames,
  viewTable,
} from '../engine/tuning/view-settings.ts';
import { successorOf } from '../link/levels.ts';
import { defaultConfig } from '../link/link.ts';
import { readLinkInSteps } from '../link/reader.ts';
import { oneOf, words } from '../embedding/looks.ts';
import { parseUrl } from '../embedding/url.ts';
import { sameConfig } from '../ui/session/state.ts';
import type { GivenLink } from './declared.ts';

/** Takes off the indentation that the lines share. */
function dedent(text: string): string {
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
function inlineLevel(host: HTMLElement): string | undefined {
  const holder = host.querySelector('script[type="text/plain"], template, pre');
  if (holder) return dedent((holder instanceof HTMLTemplateElement ? holder.content : holder).textContent);
  const text = Array.from(host.childNodes, (node) => (node instanceof Text ? node.data : '')).join('');
  const grid = text.replace(/^[ \t]*\w+[:：].*/gm, '').replace(/\s/g, '');
  const isMostlyTiles = grid.replace(doubtful, '').length > Math.max(grid.length / 2, 1);
  return isMostlyTiles && (grid.includes(symbols.solid) || grid.includes(symbols.spawn)) ? dedent(text) : undefined;
}

/** From `level`, or else from the content. */
export function writtenLevel(host: HTMLElement): string | undefined {
  const level = host.getAttribute('level');
  return level ? dedent(level) : inlineLevel(host);
}

/** A damaged link opens as far as it can. If that is not at all, it is wrong. One that is `known` is not read twice. */
export function* readGivenLink(
  engine: Engine,
  host: HTMLElement,
  name: 'config' | 'replay',
  rehearsal: Rehearsal,
  known: (GivenLink | undefined)[],
): Steps<GivenLink | undefined> {
  const text = host.getAttribute(name)?.trim();
  if (!text || text === '#') return undefined;
  const link = known.find((link) => link?.text === text) ?? {
    ...(yield* readLinkInSteps(engine, text, rehearsal)),
    text,
  };
  const { config, log, warnings } = link;
  const isBlank =
    (warnings.length > 0 || !text.includes('=')) &&
    sameConfig({ ...config, level: successorOf(config.level) }, defaultConfig(engine));
  if (log || (name === 'config' && !isBlank)) return link;
  const wanted = name === 'config' ? 'Coyote settings' : 'a replay';
  throw new Error([`The ${name} attribute must be a link with ${wanted}, not ${show(text)}.`, ...warnings].join(' '));
}

export function readPreset(engine: Engine, value: string | null): string | undefined {
  const name = value?.trim().toLowerCase() || undefined;
  engine.preset(name);
  return name;
}

function unknownControl(engine: Engine, name: string): never {
  const meant = [...tunable(engine).rows, ...viewTable.rows, ...resultRows].find(({ label }) =>
    label.toLowerCase().startsWith(name.toLowerCase()),
  );
  const help = meant ? `. The key of ${meant.label} is ${meant.key}` : '';
  throw new Error(`Each of the controls must be the key of a parameter, not ${show(name)}${help}`);
}

/** What to say of an attribute that does nothing, and that was probably meant to. */
export function strayAttribute(engine: Engine, host: HTMLElement): string | undefined {
  for (const name of host.getAttributeNames()) {
    const key = engine.table.find(name)?.key;
    if (key) return `${key} is no attribute. Give it as params='{"${key}": …}'`;
    if (['control', 'overlay', 'param', 'pose'].includes(name))
      return `There is no attribute ${name}. Did you mean ${name}s?`;
  }
  return undefined;
}

export function readControls(engine: Engine, value: string | null): 'all' | string[] {
  const names = words(value);
  const whole = value === null ? 'all' : names.find((name) => /^(all|none)$/i.test(name))?.toLowerCase();
  if (whole && names.length > 1) refuse('The controls', `${whole} alone, or keys of parameters`, value);
  if (whole) return whole === 'all' ? whole : [];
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
    .flatMap((name) => (name === 'all' ? characterOverlays : name === 'none' ? [] : name));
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

/** Where "Open in the playground" goes, or undefined for the element's own folder. */
export function readPlayground(value: string | null): string | undefined {
  if (!value) return undefined;
  // A framework writes an object as [object Object], which would pass for a path.
  const address = value.startsWith('[') ? '' : (parseUrl(value, document.baseURI)?.href ?? '');
  if (!/^https?:/.test(address)) refuse('The playground attribute', 'an http or https address', value);
  return address.replace(/#.*/, '');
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
  return withoutEdition(engine.table.check(parsed));
}
