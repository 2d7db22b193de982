// The answers that are not tiles, as the import dialog and Reach offer them.
import { html, nothing, svg } from 'lit-html';
import { zones } from '../../../../build/wasm/lists.ts';
import { featureOf, isFoe } from '../../../levels/meaning/features.ts';
import { said, t } from '../../../text/text.ts';

/** Each answer, with its label. A flow is offered each way that games have it. */
export function featureChoices(): [string, string][] {
  const ways: Record<string, [string, string][]> = {
    conveyor: [
      ['conveyor', t('Conveyor, to the right')],
      ['conveyor flow -4,0', t('Conveyor, to the left')],
    ],
    wind: [
      ['wind', t('Wind, to the right')],
      ['wind flow -6,0', t('Wind, to the left')],
      ['wind flow 0,6', t('Wind, up')],
    ],
    custom: [['custom', t('Custom zone')]],
  };
  return [
    ['enemy', t('Enemy')],
    ['hazard', t('Hazard')],
    ...zones.flatMap(({ name, label }): [string, string][] => (name in ways ? ways[name] : [[name, said(label)]])),
  ];
}

/** As the picture of the level draws it, if it is one. */
export function featureIcon(answer: string): unknown {
  const feature = featureOf(answer);
  if (!feature) return nothing;
  const picture = isFoe(feature)
    ? svg`<g class=${feature.kind}><rect width="1" height="1" /></g>`
    : svg`<rect data-zone=${feature.kind} width="1" height="1" />`;
  return html`<svg viewBox="0 0 1 1" aria-hidden="true">${picture}</svg>`;
}
