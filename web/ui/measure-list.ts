import { html } from 'lit-html';
import { said } from '../text/text.ts';
import { measureRows, type measuresOf } from '../wording/measures.ts';
import { type Units, figure } from '../wording/units.ts';

/** The entries of a `<dl>` of a tuning's figures. */
export function measureList(measures: ReturnType<typeof measuresOf>, units: Units): unknown {
  return measureRows.map(
    ({ key, label, unit }) =>
      html`<div>
        <dt>${said(label)}</dt>
        <dd>${figure(measures[key], unit, units)}</dd>
      </div>`,
  );
}
