// The Embed dialog's choices of how an embed looks, and what it shows beside the game.
import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { refuse } from '../../../engine/check.ts';
import {
  type Overlay,
  extraOverlayNames,
  overlayLabels,
  overlayNames,
  withOverlay,
} from '../../../engine/tuning/view-settings.ts';
import { readLook, readPoses, readUnits } from '../../../embedding/looks.ts';
import { type SwatchName, swatchNames } from '../../../embedding/swatches.ts';
import { isPath } from '../../../embedding/snippets.ts';
import type { Side } from '../../../link/stretch.ts';
import { parseUrl } from '../../../embedding/url.ts';
import { type Key, said, t } from '../../../text/text.ts';
import { button, checkbox, field, select, valueOf } from '../../kit.ts';
import { unitOptions } from '../../panel/unit-list.ts';
import type { EmbedDraft } from './draft.ts';
import { isLocal } from './publishing.ts';
import { pickFiles } from '../picking.ts';

export type LookPlace = 'labels' | 'sprite' | 'poses';

export interface LookActions {
  /** Runs `work`, which may throw a message for `place`, and brings the snippets up to date. */
  change: (work: () => unknown, place?: LookPlace) => void;
  error: (place: LookPlace) => unknown;
}

/** A file goes into the snippets themselves, and an iframe's address must stay short enough for any server. */
const maxSpriteBytes = 4000;

const lookChoices = [
  ['desert', 'Desert'],
  ['blueprint', 'Blueprint'],
  ['plain', "Plain, in the site's colours"],
] as const;

const swatchLabels: Record<SwatchName, Key> = {
  sky: 'Sky',
  hills: 'Hills|backdrop',
  ground: 'Ground|colour',
  edge: 'Edge|colour',
  wood: 'Wood',
  platform: 'Platform',
  danger: 'Danger',
  goal: 'Goal',
  refill: 'Refill|colour',
  ice: 'Ice|colour',
  mud: 'Mud|colour',
  water: 'Water|colour',
  wind: 'Wind|colour',
  zone: 'Custom zone|colour',
  character: 'Character',
  ghost: 'Ghost',
};

/** What a colour's picker opens on, which is the desert's by day. */
const usualColours: Record<SwatchName, string> = {
  sky: '#cfe6f2',
  hills: '#e0d0c6',
  ground: '#585a7a',
  edge: '#5db592',
  wood: '#a8744c',
  platform: '#4c7fa8',
  danger: '#d63a55',
  goal: '#f2b01e',
  refill: '#17a866',
  ice: '#8fd3f0',
  mud: '#6e4526',
  water: '#2b8fe0',
  wind: '#55899e',
  zone: '#8a5ce6',
  character: '#f2803a',
  ghost: '#8e7cf0',
};

function readSprite(typed: string): string {
  const address = typed.trim();
  // As long as the largest file, written out.
  if (address.length > 1.4 * maxSpriteBytes)
    throw new Error('That is too long to go inside a snippet. Publish the image, and give its address.');
  if (/^(data:image\/|$)/i.test(address) || isPath(address) || (/^https?:\/\//i.test(address) && parseUrl(address)))
    return address;
  return refuse('The sprite', 'an address like https://example.com/hero.png, or a path like /hero.png', typed);
}

/** What the preview cannot tell the writer about a sprite. */
function spriteCaution(address: string): string | undefined {
  if (isPath(address))
    return t('Both snippets load that path from the site of your page, so the preview cannot show it.');
  if (!/^http/i.test(address)) return undefined;
  const { host, origin, protocol } = new URL(address);
  if (isLocal(origin))
    return t('Readers cannot reach {host}. Publish the image, and give its address there.', { host });
  return protocol === 'http:' ? t('A page on https may not load an image from http.') : undefined;
}

function dataAddressOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (!file.type.startsWith('image/')) throw new Error(`${file.name} is no image.`);
    if (file.size > maxSpriteBytes)
      throw new Error(
        `${file.name} is over ${maxSpriteBytes / 1000} kB, too large to go inside a snippet. Publish it, and give its address.`,
      );
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

function shown(draft: EmbedDraft, { change }: LookActions): TemplateResult {
  const chip = (name: Overlay): TemplateResult =>
    checkbox(said(overlayLabels[name]), draft.overlays.has(name), (on) =>
      change(() => (draft.overlays = withOverlay(draft.overlays, name, on))),
    );
  // The whole panel has switches for these, in the preview.
  const plain = draft.controls === 'all' ? [] : overlayNames;
  return html`<div class="chips" role="group" aria-label=${t('Also show')}>
    ${extraOverlayNames.map(chip)}
    ${checkbox(t('Scrubber and slow motion'), draft.scrubber, (on) => change(() => (draft.scrubber = on)))}
    ${plain.map(chip)}
  </div>`;
}

function units(draft: EmbedDraft, { change }: LookActions): TemplateResult {
  const choose = (name: string): unknown => change(() => (draft.units = readUnits(name)?.units));
  return select(t('Units'), draft.units ?? '', [['', t("The preset's own")], ...unitOptions()], choose);
}

function labels(draft: EmbedDraft, { change, error }: LookActions): unknown {
  const { names } = draft;
  if (!names) return nothing;
  const rename = (side: Side) => (typed: string) => change(() => draft.rename(side, typed), 'labels');
  return html`${field(t('Character'), names[0], rename(0))}${field(t('Ghost'), names[1], rename(1))}${error('labels')}`;
}

function sprite(draft: EmbedDraft, { change, error }: LookActions): TemplateResult {
  const choose = (): void =>
    pickFiles('file', ([file]) => {
      dataAddressOf(file).then(
        (address) => change(() => (draft.sprite = address), 'sprite'),
        (fault: Error) =>
          change(() => {
            throw fault;
          }, 'sprite'),
      );
    });
  const caution = spriteCaution(draft.sprite);
  return html`<div class="line">
      ${field(t('Sprite'), draft.sprite, (typed) => change(() => (draft.sprite = readSprite(typed)), 'sprite'))}
      ${draft.sprite ? button(t('Remove'), () => change(() => (draft.sprite = ''), 'sprite')) : button(t('Choose a file'), choose)}
    </div>
    ${error('sprite')} ${caution ? html`<p class="caution">${caution}</p>` : nothing}
    ${draft.sprite ? field(t('Poses'), draft.poses, (typed) => change(() => (draft.poses = readPoses(typed).join(' ')), 'poses')) : nothing}
    ${error('poses')}
    <p class="help">
      ${draft.sprite ? t('For a strip, name each frame, like “idle run run jump”. A row of squares needs no names.') : t("Your own character, facing right: an image's address, or a small file.")}
    </p>`;
}

function colours(draft: EmbedDraft, { change }: LookActions): TemplateResult {
  const picker = (name: SwatchName): unknown =>
    html`<label class="check ${draft.colours.has(name) ? 'set' : ''}"
      ><input
        type="color"
        .value=${live(draft.colours.get(name) ?? usualColours[name])}
        @input=${(event: Event) => change(() => draft.colours.set(name, valueOf(event)))}
      />${t(swatchLabels[name])}</label
    >`;
  return html`<details>
    <summary>${t('Colours of the world')}</summary>
    <div class="chips colours">
      ${swatchNames.map(picker)}${button(t('Reset'), () => change(() => draft.colours.clear()), { disabled: draft.colours.size === 0 })}
    </div>
  </details>`;
}

export function lookChoicesOf(draft: EmbedDraft, actions: LookActions): TemplateResult {
  const looks = lookChoices.map(([look, label]) => [look, t(label)] as const);
  return html`${select(t('Look|embed'), draft.look, looks, (look) => actions.change(() => (draft.look = readLook(look))))}
  ${units(draft, actions)} ${shown(draft, actions)} ${labels(draft, actions)} ${sprite(draft, actions)}
  ${colours(draft, actions)}`;
}
