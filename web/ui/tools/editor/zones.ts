// The editor's handling of zones: their kinds, flows, order, and the parameters that they change.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { zones as kinds } from '../../../../build/wasm/lists.ts';
import { symbols } from '../../../../build/wasm/tables.ts';
import { holds, isAllEmpty } from '../../../engine/level/things.ts';
import type { Area, LevelParts, ParameterInfo, Params, Zone, ZoneKind } from '../../../engine/types.ts';
import { said, t } from '../../../text/text.ts';
import { button, checkbox, select, valueOf } from '../../kit.ts';
import { areaTool, placeFields } from './areas.ts';
import { type Change, type PieceTool, type Pieces, numberField, pieceRows } from './pieces.ts';

type Adjustment = Zone['adjustments'][number];

export interface ZoneOptions {
  rows: LevelParts['rows'];
  parameters: readonly ParameterInfo[];
  /** The present tuning, from which a new adjustment starts. */
  params: Params;
  /** The kind of the next zone that is drawn. */
  kind: ZoneKind;
  choose: (kind: ZoneKind) => void;
}

/** The core refuses a zone that changes these. */
const fixed = new Set(['extentsX', 'extentsY', 'mover', 'tickRate', 'edition']);

function infoOf(kind: string): (typeof kinds)[number] {
  return kinds.find(({ name }) => name === kind) ?? kinds[0];
}

/** Ice that is drawn just above the ground would do nothing, so it reaches down to take the ground in. */
export function newZone(rows: LevelParts['rows'], kind: ZoneKind, area: Area): Zone {
  const { actsOnGround, usualFlow } = infoOf(kind);
  const beneath = rows.at(rows.length - area.y)?.slice(area.x, area.x + area.width) ?? '';
  const lower = Number(actsOnGround && isAllEmpty(rows, { ...area, height: 1 }) && beneath.includes(symbols.solid));
  return { ...area, y: area.y - lower, height: area.height + lower, kind, flow: [...usualFlow], adjustments: [] };
}

function isBuried(rows: LevelParts['rows'], zone: Zone): boolean {
  return !infoOf(zone.kind).actsOnGround && !holds(rows, zone, symbols.empty) && holds(rows, zone, symbols.solid);
}

/** A flow that came with the old kind goes with it. */
function ofKind(zone: Zone, name: string): Partial<Zone> {
  const { name: kind, usualFlow } = infoOf(name);
  return { kind, flow: zone.flow.join() === infoOf(zone.kind).usualFlow.join() ? [...usualFlow] : zone.flow };
}

function adder({ adjustments }: Zone, change: Change<Zone>, { parameters, params }: ZoneOptions): unknown {
  const free = parameters.filter(({ key }) => !fixed.has(key));
  const add = (event: Event): void => {
    const row = free.find(({ key }) => key === valueOf(event));
    (event.target as HTMLSelectElement).value = '';
    if (!row) return;
    const value = row.type === 'boolean' ? 1 : Number(params[row.key]);
    change(() => ({ adjustments: [...adjustments, { key: row.key, scales: false, value }] }));
  };
  return html`<select class="adder" aria-label=${t('Change a parameter here')} @change=${add}>
    <option value="">${t('Change a parameter here')}</option>
    ${[...new Set(free.map(({ group }) => group))].map(
      (group) =>
        html`<optgroup label=${said(group)}>
          ${free.filter((row) => row.group === group).map(({ key, label }) => html`<option value=${key}>${said(label)}</option>`)}
        </optgroup>`,
    )}
  </select>`;
}

function adjustmentRow({ adjustments }: Zone, index: number, change: Change<Zone>, options: ZoneOptions): unknown {
  const { key, scales, value } = adjustments[index];
  const row = options.parameters.find((other) => other.key === key);
  if (!row) return nothing;
  const name = said(row.label);
  const patch = (part: Partial<Adjustment>): Partial<Zone> => ({
    adjustments: adjustments.with(index, { key, scales, value, ...part }),
  });
  const setHow = (how: string): void =>
    change(() => patch({ scales: how === '*', value: how === '*' ? 1 : Number(options.params[key]) }));
  const amount =
    row.type === 'boolean' && !scales
      ? checkbox(name, value !== 0, (isOn) => change(() => patch({ value: Number(isOn) })))
      : html`${select(
            name,
            scales ? '*' : '=',
            [
              ['=', t('Set to')],
              ['*', t('Multiply by')],
            ],
            setHow,
          )}
          ${numberField(change, scales ? t('Factor') : t('Value'), value, (typed) => patch({ value: typed }), row.min < 0)}
          <span class="help">${scales ? '×' : said(row.unit)}</span>`;
  return html`<span class="row tight adjustment" role="group" aria-label=${name} title=${said(row.help)}>
    ${amount}
    ${button(t('Remove'), () => change(() => ({ adjustments: adjustments.toSpliced(index, 1) })), { icon: 'close', look: 'bare' })}
  </span>`;
}

export function zoneTool(pieces: Pieces<Zone>, options: ZoneOptions): PieceTool {
  const { all, selected } = pieces;
  const order = (label: string, to: number): unknown => {
    const swap = (): void => {
      pieces.set(() => all.with(selected, all[to]).with(to, all[selected]));
      pieces.select(to);
    };
    return button(label, swap, { disabled: to < 0 || to >= all.length });
  };
  const fields = (zone: Zone, change: Change<Zone>): unknown =>
    html`${select(
        t('Kind'),
        zone.kind,
        kinds.map(({ name, label }) => [name, said(label)]),
        (name) => change(() => ofKind(zone, name)),
      )}
      ${placeFields(zone, change)}
      ${numberField(change, t('Flow right'), zone.flow[0], (x): Partial<Zone> => ({ flow: [x, zone.flow[1]] }), true)}
      ${numberField(change, t('Flow up'), zone.flow[1], (y): Partial<Zone> => ({ flow: [zone.flow[0], y] }), true)}
      <span class="row tight">${order(t('Act earlier'), selected - 1)}${order(t('Act later'), selected + 1)}</span>
      ${isBuried(options.rows, zone) ? html`<p class="help">${t('This is inside the ground. Erase those tiles, so that the character can get in.')}</p>` : nothing}
      ${zone.adjustments.map((_, index) => adjustmentRow(zone, index, change, options))} ${adder(zone, change, options)}`;
  return areaTool(
    pieces,
    (area) => newZone(options.rows, options.kind, area),
    () =>
      html`<div class="row">
          <span class="segments" role="radiogroup" aria-label=${t('Kind of zone to draw')}
            >${kinds.map(({ name, label }) => html`<label><input type="radio" name="editor-zone" .checked=${live(name === options.kind)} @click=${() => options.choose(name)} />${said(label)}</label>`)}</span
          >
        </div>
        ${pieceRows(pieces, ({ kind }) => said(infoOf(kind).label), fields)}`,
  );
}
