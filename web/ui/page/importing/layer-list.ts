// Each layer and each of its values, with what it becomes.
import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { symbols } from '../../../../build/wasm/tables.ts';
import type { LayerChoice, LayerContent, LayerValue } from '../../../levels/import.ts';
import { tileKinds } from '../../../levels/tiles.ts';
import { type Key, locale, said, t } from '../../../text/text.ts';
import { button, select } from '../../kit.ts';
import { tileIcon } from '../../tools/editor/pictures.ts';
import { featureChoices, featureIcon } from './features.ts';
import { type Subject, isSame } from './origins.ts';
import type { Pointing } from './pointing.ts';

/** How many values a layer lists at first, alone and among others, and how many more it adds at a time. */
const listed = { alone: 60, amongOthers: 6, more: 200 };
const layersListed = 100;

type Option = readonly [string, string];

const meanings = (): Option[] => [
  ...tileKinds.map(({ symbol, label }): Option => [symbol, said(label)]),
  ...featureChoices(),
];
/** A file or its corrections can say more than is offered, such as a zone's own flow. */
const including = (options: Option[], chosen: string): Option[] =>
  options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
const layerMeanings = (): Option[] => [
  ['auto', t('Use|layer')],
  ['empty', t('Leave out')],
  ...meanings()
    .filter(([symbol]) => symbol !== symbols.empty)
    .map(([symbol, tile]): Option => [symbol, t('All: {tile}', { tile })]),
];

/** The commonest value of each kind of tile, then the rest, so a short list still shows every kind. */
function inOrder(values: LayerValue[]): string[] {
  const common = values.toSorted((a, b) => b.count - a.count);
  const leaders = common.filter(({ tile }, at) => common.findIndex((other) => other.tile === tile) === at);
  return [...new Set([...leaders, ...common].map(({ value }) => value))];
}

export interface Remapping {
  choiceFor(layer: string): LayerChoice;
  remap(layer: string, change: (choice: LayerChoice) => LayerChoice): void;
}

export class LayerList {
  readonly #pointing: Pointing;
  readonly #remapping: Remapping;
  readonly #redraw: () => void;
  /** By layer. They are kept, so that no row moves when it is remapped. */
  readonly #rows = new Map<string, { order: string[]; count: number }>();
  #layers: { order: string[]; count: number } | undefined;

  constructor(pointing: Pointing, remapping: Remapping, redraw: () => void) {
    this.#pointing = pointing;
    this.#remapping = remapping;
    this.#redraw = redraw;
  }

  /** For another level. */
  forget(): void {
    this.#rows.clear();
    this.#layers = undefined;
  }

  /** Gives it a row, if it was among those not listed. */
  include({ layer, value }: Subject): void {
    for (const [list, key] of [[this.#layers, layer] as const, [this.#rows.get(layer), value] as const]) {
      const at = key === undefined || !list ? -1 : list.order.indexOf(key);
      if (list && at >= list.count) list.order.splice(list.count++, 0, ...list.order.splice(at, 1));
    }
  }

  view(contents: LayerContent[]): unknown {
    const order = (): string[] => contents.toSorted((a, b) => +b.used - +a.used).map(({ layer }) => layer);
    if (this.#layers?.order.length !== contents.length) this.#layers = { order: order(), count: layersListed };
    const byName = new Map(contents.map((content) => [content.layer, content]));
    const shown = this.#layers.order.slice(0, this.#layers.count).flatMap((name) => byName.get(name) ?? []);
    const lit = this.#pointing.subject;
    return html`${repeat(
      shown,
      ({ layer }) => layer,
      (content) => this.#layer(content, contents.length === 1, lit),
    )}${this.#more(this.#layers, 'Show {count} more layer', 'Show {count} more layers')}`;
  }

  #more(list: { order: string[]; count: number }, one: Key, many: Key): unknown {
    const more = Math.min(list.order.length - list.count, listed.more);
    const show = (): void => {
      list.count += more;
      this.#redraw();
    };
    const label = t(more === 1 ? one : many, { count: more.toLocaleString(locale()) });
    return more > 0 ? button(label, show, { look: 'quiet' }) : nothing;
  }

  #layer(content: LayerContent, isAlone: boolean, lit: Subject | undefined): unknown {
    const { layer, used, reason, values } = content;
    let rows = this.#rows.get(layer);
    if (rows?.order.length !== values.length)
      this.#rows.set(layer, (rows = { order: inOrder(values), count: isAlone ? listed.alone : listed.amongOthers }));
    const byKey = new Map(values.map((each) => [each.value, each]));
    const shown = rows.order.slice(0, rows.count).flatMap((key) => byKey.get(key) ?? []);
    const name = layer || t('The layer');
    const chosen = this.#remapping.choiceFor(layer).tile ?? (used ? 'auto' : 'empty');
    const choose = (tile: string): void => this.#remapping.remap(layer, () => ({ tile }));
    return html`<section class="source ${used ? '' : 'unused'}">
      ${this.#row(
        { layer },
        lit,
        html`<span class="name" title=${name}><strong>${name}</strong> <span class="help">${said(reason)}</span></span
          >${select(t('Layer {name}|select', { name }), chosen, including(layerMeanings(), chosen), choose)}`,
      )}
      ${
        shown.length > 0
          ? html`<div class="values">
              ${repeat(
                shown,
                ({ value }) => value,
                (each) => this.#value(layer, each, isAlone, lit),
              )}
            </div>`
          : nothing
      }
      ${this.#more(rows, 'Show {count} more value', 'Show {count} more values')}
    </section>`;
  }

  #value(layer: string, each: LayerValue, isAlone: boolean, lit: Subject | undefined): unknown {
    const { value, label, count, tile } = each;
    const kind = tileKinds.find(({ symbol }) => symbol === tile);
    const choose = (symbol: string): void =>
      this.#remapping.remap(layer, (choice) => ({ ...choice, values: { ...choice.values, [value]: symbol } }));
    const name = isAlone ? `${label} (×${count})` : t('{label} (×{count}) in {layer}', { label, count, layer });
    return this.#row(
      { layer, value },
      lit,
      html`<span class="swatch map">${kind && kind.name !== 'empty' ? tileIcon(kind) : featureIcon(tile)}</span
        ><span class="name" title=${label}>${label}</span
        ><span class="help">×${count}</span>${select(name, tile, including(meanings(), tile), choose)}`,
    );
  }

  #row(subject: Subject, lit: Subject | undefined, content: unknown): unknown {
    const pointing = this.#pointing;
    return html`<div
      class="entry ${isSame(subject, lit) ? 'pointed' : ''}"
      @pointerenter=${({ pointerType }: PointerEvent) => pointerType === 'touch' || pointing.hover(subject)}
      @pointerleave=${() => pointing.hover()}
      @click=${() => pointing.hold(subject)}
      @focusin=${() => pointing.hold(subject)}
    >
      ${content}
    </div>`;
  }
}
